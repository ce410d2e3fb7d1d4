import { firstOfEach, groupBy, sumOf } from '../../collections';
import type { Engine, Shelf } from '../engine';
import { INCONCLUSIVE, POSSIBLE } from '../fingerprint';
import { type Keyframe, probesAround, tryProbe } from './probe';
import { scout, type Sighting } from './scout';
import type { Still } from './stills';

/** How closely, and how many at most, a copy's frames are to be taken. Only some of them are looked at. */
export const COPY_FRAMES = { everyMs: 100, most: 600 };

/** This many of the copy's frames must be like the original's, and in step with them. */
const MOMENTS = 3;
const IN_STEP_MS = 600;
/** Frames in step leave this share of the doubt that one of them would. */
const DOUBT_LEFT = 0.7;
const MOST_VIDEOS = 10;
const GUESSES = 2;

/** A file's keyframes, in order. */
export type Reel = (mediaId: string) => Promise<Keyframe[]>;

export interface FoundInVideo {
  score: number;
  /** The frame that is most alike. Its `atMs` is null if the original is a picture. */
  best: Sighting;
  originalStartMs: number | undefined;
  copyStartMs: number;
  durationMs: number;
}

/** The videos and pictures that a copy's frames show, the best first. */
export async function findVideo(engine: Engine, shelf: Shelf, reel: Reel, stills: Still[]): Promise<FoundInVideo[]> {
  async function follow(first: Sighting, seen: Sighting[], keyframes: Keyframe[]): Promise<FoundInVideo> {
    const run = inStepWith(first, seen).filter(isAlike);
    const probes = probesAround(first.still, shiftOf(first), stills, keyframes);
    for (const probe of probes) {
      if (run.length >= MOMENTS) break;
      if (run.some(({ still }) => still.atMs === probe.still.atMs)) continue;
      const sighting = await tryProbe(engine, shelf, probe, first);
      if (sighting && isAlike(sighting)) run.push(sighting);
    }
    // A copy of under a second has fewer to give.
    const isInStep = run.length >= MOMENTS || (run.length > probes.length && (stills.at(-1)?.atMs ?? 0) < 1000);
    if (!isInStep) return summary(first, [first], Math.min(first.score, INCONCLUSIVE));
    // One still picture of a longer video may be a title card that many others have.
    const isOneStill = keyframes.length > 1 && run.every(({ atMs }) => atMs === first.atMs);
    if (isOneStill && !(await fillsCopy(first, keyframes)))
      return summary(first, run, Math.min(first.score, INCONCLUSIVE));
    const strongest = run.sort(byScore).slice(0, MOMENTS);
    return summary(
      first,
      run,
      1 - DOUBT_LEFT * (1 - (0.98 * sumOf(strongest, ({ score }) => score)) / strongest.length),
    );
  }

  async function fillsCopy(first: Sighting, keyframes: Keyframe[]): Promise<boolean> {
    const keyframe = keyframes.find(({ atMs }) => atMs === first.atMs);
    for (const still of [stills[0], stills.at(-1)]) {
      const sighting = still && keyframe && (await tryProbe(engine, shelf, { still, keyframe }, first));
      if (!sighting || !isAlike(sighting)) return false;
    }
    return true;
  }

  const found: FoundInVideo[] = [];
  const sightings = (await scout(engine, shelf, stills)).sort(byScore);
  let videos = 0;
  for (const [mediaId, seen] of groupBy(sightings, (sighting) => sighting.mediaId)) {
    const [best] = seen;
    if (best?.atMs === null) found.push(summary(best, [best, ...seen.filter(isAlike)], best.score));
    else if (videos++ < MOST_VIDEOS) {
      const keyframes = await reel(mediaId);
      for (const first of likeliestTimings(seen)) {
        const followed = await follow(first, seen, keyframes);
        found.push(followed);
        if (followed.score > INCONCLUSIVE) break;
      }
    }
  }
  return found.sort(byScore);
}

const byScore = (a: { score: number }, b: { score: number }): number => b.score - a.score;
const isAlike = ({ score }: Sighting): boolean => score >= POSSIBLE;
/** How much later the moment comes in the original. */
const shiftOf = ({ atMs, still }: Sighting): number => (atMs ?? 0) - still.atMs;
const isInStepWith = (a: Sighting, b: Sighting): boolean => Math.abs(shiftOf(a) - shiftOf(b)) <= IN_STEP_MS;

/** The best for each of the copy's frames. `seen` has the best first. */
function inStepWith(first: Sighting, seen: Sighting[]): Sighting[] {
  const inStep = seen.filter((other) => isInStepWith(first, other));
  return firstOfEach(inStep, ({ still }) => String(still.atMs));
}

/** In a slow shot many keyframes are alike, and only the closest likeness tells the time. In a pan, the overlap does. */
function likeliestTimings(seen: Sighting[]): Sighting[] {
  const closeness = ({ score, agreement, coverage }: Sighting): number => score * agreement ** 4 * coverage ** 8;
  const ranked = seen
    .map((first) => ({ first, weight: 2 * closeness(first) + sumOf(inStepWith(first, seen), closeness) }))
    .sort((a, b) => b.weight - a.weight);
  const chosen: Sighting[] = [];
  for (const { first } of ranked) {
    if (chosen.length < GUESSES && !chosen.some((other) => isInStepWith(first, other))) chosen.push(first);
  }
  return chosen;
}

function summary(best: Sighting, run: Sighting[], score: number): FoundInVideo {
  const copyStartMs = Math.min(...run.map(({ still }) => still.atMs));
  return {
    score,
    best,
    originalStartMs: best.atMs === null ? undefined : Math.max(0, copyStartMs + shiftOf(best)),
    copyStartMs,
    durationMs: Math.max(...run.map(({ still }) => still.untilMs)) - copyStartMs,
  };
}
