import sharp from 'sharp';
import { type PixelSource, pixelSource } from '../picture/decode';

const GLIMPSE_SIDE = 32;
/** Two frames are near-duplicates when they differ by less than this share of their contrast. */
const LEAST_CHANGE = 0.1;
/** In grey levels. It keeps the grain of a black frame from counting as change. */
const GRAIN = 1;

/** A frame of a video, upright and with square pixels. */
export interface Still {
  atMs: number;
  jpeg: Buffer;
}

export const sourceOf = ({ jpeg }: Still): PixelSource => pixelSource(() => sharp(jpeg));

/** A still that stands for those after it which look the same, up to `untilMs`. */
export interface Held extends Still {
  untilMs: number;
}

export async function withoutRepeats(stills: Still[]): Promise<Held[]> {
  const kept: Held[] = [];
  let shown: Uint8Array | undefined;
  for (const still of stills) {
    const glimpse = await sharp(still.jpeg)
      .resize(GLIMPSE_SIDE, GLIMPSE_SIDE, { fit: 'fill' })
      .greyscale()
      .raw()
      .toBuffer();
    const last = kept.at(-1);
    if (last && shown && isAlike(shown, glimpse)) {
      last.untilMs = still.atMs;
    } else {
      kept.push({ ...still, untilMs: still.atMs });
      shown = glimpse;
    }
  }
  return kept;
}

function isAlike(ours: Uint8Array, theirs: Uint8Array): boolean {
  const meanOf = (valueOf: (grey: number, at: number) => number): number =>
    ours.reduce((sum, grey, at) => sum + valueOf(grey, at), 0) / ours.length;
  const mean = meanOf((grey) => grey);
  const contrast = Math.sqrt(meanOf((grey) => (grey - mean) ** 2));
  const change = Math.sqrt(meanOf((grey, at) => (grey - (theirs[at] ?? 0)) ** 2));
  return change < Math.max(GRAIN, LEAST_CHANGE * contrast);
}

export function nearestTo<Timed extends { atMs: number }>(atMs: number, timed: Timed[]): Timed | undefined {
  const gap = (item: Timed): number => Math.abs(item.atMs - atMs);
  return timed.reduce<Timed | undefined>((best, item) => (best && gap(best) <= gap(item) ? best : item), undefined);
}
