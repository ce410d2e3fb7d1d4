// Tests a guess at a copy's timing: just before and after a sighting, does it show what the original shows then?
import { countBits } from '../bits';
import type { Engine, Shelf, Shelved } from '../engine';
import type { Copy } from '../picture/copy';
import { compareWith } from '../picture/find-picture';
import { readLookup } from '../picture/original';
import type { Lead } from '../picture/picture-index';
import { type Box, WHOLE } from '../picture/pixels';
import type { Sighting } from './scout';
import { nearestTo, sourceOf, type Still } from './stills';

const STEPS = [2, -2, 1, -1, 4, -4, 3, -3];
const STEP_MS = 500;
/** An original that fills less of the frame than this is cut out before it is compared. */
const SMALL = 0.3;

export interface Keyframe {
  id: string;
  atMs: number;
}

export interface Probe {
  still: Still;
  keyframe: Keyframe;
}

/** Other frames of the copy, each with the keyframe that it should look like if a moment comes `shiftMs` later there. */
export function probesAround(seen: Still, shiftMs: number, stills: Still[], keyframes: Keyframe[]): Probe[] {
  const stepMs = Math.max(STEP_MS, (stills.at(-1)?.atMs ?? 0) / stills.length);
  const probes: Probe[] = [];
  for (const step of STEPS) {
    const wantedMs = seen.atMs + step * stepMs;
    const near = keyframeNear(wantedMs + shiftMs, keyframes);
    const still = nearestTo(near ? near.atMs - shiftMs : wantedMs, stills);
    if (!still) continue;
    const isNew = [seen, ...probes.map((probe) => probe.still)].every(
      ({ atMs }) => Math.abs(atMs - still.atMs) > STEP_MS / 2,
    );
    const thenMs = still.atMs + shiftMs;
    // Where there is none, the picture has not changed since the last.
    const keyframe = keyframeNear(thenMs, keyframes) ?? keyframes.findLast(({ atMs }) => atMs <= thenMs);
    if (isNew && keyframe) probes.push({ still, keyframe });
  }
  return probes;
}

function keyframeNear(atMs: number, keyframes: Keyframe[]): Keyframe | undefined {
  const nearest = nearestTo(atMs, keyframes);
  return nearest && Math.abs(nearest.atMs - atMs) < STEP_MS ? nearest : undefined;
}

export async function tryProbe(
  engine: Engine,
  shelf: Shelf,
  { still, keyframe }: Probe,
  first: Sighting,
): Promise<Sighting | undefined> {
  const [stored] = await shelf([{ id: keyframe.id }], { limit: 1, perFile: 1 });
  const copy = await engine.work('describeCopy', await sourceOf(still)(partShowing(first)));
  if (!stored || !copy) return undefined;
  const view = copy.views.findIndex(({ isMirrored }) => isMirrored === first.isMirrored);
  const ways: Omit<Lead, 'id'>[] = [
    { by: 'features', reading: view, strength: 0 },
    { by: 'frame', reading: likestFrame(copy, stored), strength: 0 },
  ];
  const leads = ways.map((way) => ({ ...stored, ...way }));
  const [best] = (await compareWith(engine, copy, leads)).sort((a, b) => b.score - a.score);
  return best && { ...best, still: { ...still, untilMs: still.atMs } };
}

function partShowing({ inCopy }: Sighting): Box {
  const [xs, ys] = [inCopy.map(({ x }) => x), inCopy.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) - left, Math.max(...ys) - top];
  return width > 0 && height > 0 && width * height < SMALL ? { left, top, width, height } : WHOLE;
}

function likestFrame({ frames }: Copy, { lookup }: Shelved): number {
  const stored = readLookup(lookup).hash;
  const distances = frames.map(({ hash }) =>
    hash.reduce((sum, word, at) => sum + countBits(word ^ (stored[at] ?? 0)), 0),
  );
  return distances.indexOf(Math.min(...distances));
}
