// The features of a true copy are all turned and scaled alike, and chance hits are not.
import { withRoom } from '../bits';
import type { Spot } from './features';

/** A direction in 32nds of a turn, above a size in quarters of an octave. */
export const POSE_BITS = 10;
const SCALE_BINS = 17;

export function poseOf({ turn, sigma }: Spot): number {
  return ((Math.round(32 * turn) & 31) << 5) | Math.max(0, Math.min(31, Math.round(4 * Math.log2(sigma))));
}

/** The hits of one view's features. A large index gives 100,000 of them, so they are kept in arrays that are used again. */
export class Ballot {
  /** Hits are numbered from 1, so that 0 stands for none. */
  private next = 1;
  private firstOfFeature = 1;
  /** By hit: its bin, its weight, and the hit before it on the same picture. */
  private binOf = new Int32Array(0);
  private weightOf = new Float32Array(0);
  private before = new Int32Array(0);
  /** By slot: its last hit. */
  private last = new Int32Array(0);
  private readonly bins = new Float64Array(8 * SCALE_BINS);

  /** How many pictures the current feature has hit. */
  get reach(): number {
    return this.next - this.firstOfFeature;
  }

  open(slots: number): void {
    this.last = withRoom(Int32Array, this.last, slots).fill(0);
    this.next = this.firstOfFeature = 1;
  }

  /** A feature hits a picture only once, so that a repeated motif counts once. */
  cast(slot: number, pose: number, storedPose: number, weight: number): void {
    const last = this.last[slot] ?? 0;
    if (last >= this.firstOfFeature) return;
    const hit = this.next++;
    if (hit >= this.binOf.length) {
      this.binOf = withRoom(Int32Array, this.binOf, hit + 1);
      this.weightOf = withRoom(Float32Array, this.weightOf, hit + 1);
      this.before = withRoom(Int32Array, this.before, hit + 1);
    }
    const rotation = ((pose >> 5) - (storedPose >> 5) + 32) >> 2;
    const scale = ((pose & 31) - (storedPose & 31) + 32) >> 2;
    this.binOf[hit] = (scale << 3) | (rotation & 7);
    this.weightOf[hit] = weight;
    this.before[hit] = last;
    this.last[slot] = hit;
  }

  /** Multiplies the weights of the current feature's hits, and goes on to the next feature. */
  endFeature(factor: number): void {
    const { weightOf, next } = this;
    for (let hit = this.firstOfFeature; hit < next; hit++) weightOf[hit] = factor * (weightOf[hit] ?? 0);
    this.firstOfFeature = next;
  }

  /** The `limit` pictures whose hits agree best on a rotation and a scale, with the weight of those hits. */
  tally(limit: number): Tallied[] {
    const { last } = this;
    let best: Tallied[] = [];
    let least = 0;
    for (let slot = 0; slot < last.length; slot++) {
      const hit = last[slot] ?? 0;
      if (hit === 0 || this.totalFrom(hit) <= least) continue;
      const votes = this.fullestBin(hit);
      if (votes <= least || best.push({ slot, votes }) < 2 * limit) continue;
      best = mostVoted(best, limit);
      least = best.at(-1)?.votes ?? 0;
    }
    return mostVoted(best, limit);
  }

  private totalFrom(lastHit: number): number {
    let total = 0;
    for (let hit = lastHit; hit > 0; hit = this.before[hit] ?? 0) total += this.weightOf[hit] ?? 0;
    return total;
  }

  /** Bins are an eighth of a turn by an octave. A hit counts in the four nearest, so that no border splits a vote. */
  private fullestBin(lastHit: number): number {
    const bins = this.bins.fill(0);
    let most = 0;
    for (let hit = lastHit; hit > 0; hit = this.before[hit] ?? 0) {
      const own = this.binOf[hit] ?? 0;
      for (let neighbour = 0; neighbour < 4; neighbour++) {
        const bin = (own & ~7) + 8 * (neighbour & 1) + ((own + (neighbour >> 1)) & 7);
        most = Math.max(most, (bins[bin] = (bins[bin] ?? 0) + (this.weightOf[hit] ?? 0)));
      }
    }
    return most;
  }
}

interface Tallied {
  slot: number;
  votes: number;
}

function mostVoted(pictures: Tallied[], limit: number): Tallied[] {
  return pictures.sort((a, b) => b.votes - a.votes).slice(0, limit);
}
