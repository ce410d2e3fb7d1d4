import type { Engine } from '../engine';
import type { Fingerprint } from '../fingerprint';
import { sourceOf, type Still, withoutRepeats } from './stills';

/** How closely, and how many at most, an original's frames are to be taken. */
export const KEYFRAMES = { everyMs: 500, most: 1800 };
/** Fewer than a picture keeps, since a copy has several frames to be found by. */
const KEYFRAME_FEATURES = 160;

export async function fingerprintsOfFrames({ work }: Engine, stills: Still[]): Promise<Fingerprint[]> {
  const fingerprints: Fingerprint[] = [];
  for (const still of await withoutRepeats(stills)) {
    const source = sourceOf(still);
    const whole = await source();
    const content = await work('contentOf', whole);
    const stored = await work('fingerprintPicture', content ? await source(content) : whole, KEYFRAME_FEATURES);
    if (stored) fingerprints.push({ kind: 'picture', atMs: still.atMs, ...stored });
  }
  return fingerprints;
}
