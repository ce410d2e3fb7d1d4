// The features of a true copy are all turned and scaled alike, and chance hits are not.
import type { Spot } from './features';

/** A direction in 32nds of a turn, above a size in quarters of an octave. */
export const POSE_BITS = 10;

export interface Hit {
  slot: number;
  pose: number;
  storedPose: number;
  weight: number;
}

export function poseOf({ turn, sigma }: Spot): number {
  return ((Math.round(32 * turn) & 31) << 5) | Math.max(0, Math.min(31, Math.round(4 * Math.log2(sigma))));
}

/** For the `limit` pictures that were hit most: the weight of the hits that agree best on a rotation and a scale. */
export function tally(hits: Hit[], limit: number): { slot: number; votes: number }[] {
  const pictures = new Map<number, { slot: number; total: number; hits: Hit[] }>();
  for (const hit of hits) {
    const picture = pictures.get(hit.slot) ?? { slot: hit.slot, total: 0, hits: [] };
    if (picture.hits.push(hit) === 1) pictures.set(hit.slot, picture);
    picture.total += hit.weight;
  }
  return [...pictures.values()]
    .sort((a, b) => b.total - a.total)
    .slice(0, limit)
    .map((picture) => ({ slot: picture.slot, votes: fullestBin(picture.hits) }));
}

const SCALE_BINS = 17;
const bins = new Float64Array(8 * SCALE_BINS);

/** Bins are an eighth of a turn by an octave. A hit counts in the four nearest, so that no border splits a vote. */
function fullestBin(hits: Hit[]): number {
  bins.fill(0);
  let most = 0;
  for (const { pose, storedPose, weight } of hits) {
    const rotation = ((pose >> 5) - (storedPose >> 5) + 32) >> 2;
    const scale = ((pose & 31) - (storedPose & 31) + 32) >> 2;
    for (let neighbour = 0; neighbour < 4; neighbour++) {
      const bin = ((rotation + (neighbour >> 1)) & 7) * SCALE_BINS + scale + (neighbour & 1);
      most = Math.max(most, (bins[bin] = (bins[bin] ?? 0) + weight));
    }
  }
  return most;
}
