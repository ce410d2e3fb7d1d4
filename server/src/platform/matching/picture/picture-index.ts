import { countBits, withRoom } from '../bits';
import { InvertedIndex } from '../inverted-index';
import { KEY_SHIFT } from '../postings';
import { CODE_WORDS } from './codes';
import { spotOf, type View } from './copy';
import type { Spot } from './features';
import { readLookup } from './original';
import { Ballot, POSE_BITS, poseOf } from './votes';

/** Of a picture's features. The others help to align it, but would add more to the index than to what it finds. */
const MOST_ENTRIES = 224;
const ENTRY_WORDS = 4;
/** An entry has room for 84 of a signature's bits: these of its first word, and the other two. */
const KEPT = 2 ** KEY_SHIFT - 1;
const POSE_MASK = 2 ** POSE_BITS - 1;
const FARTHEST = 23;
/** What a hit counts for, by how many bits of its signature differ. */
const WEIGHTS = Float64Array.from({ length: FARTHEST + 1 }, (_, distance) => Math.exp(-((distance / 14) ** 2)));
/** A key with more entries stands for a commonplace shape, and tells nothing. */
const FULLEST = 5000;
const NEAREST_PICTURES = 32;
/** Beyond those, equally near ones are kept up to this many, or the earliest of many duplicates would hide the rest. */
const NEAREST_WITH_TIES = 256;
const FARTHEST_FRAME = 14;

/** A fingerprint that is worth comparing with a copy. */
export interface Lead {
  id: string;
  by: 'features' | 'frame';
  /** Which of the copy's views or frames led to it. */
  reading: number;
  /** Higher is likelier. Only leads of one kind compare. */
  strength: number;
}

export class PictureIndex extends InvertedIndex {
  /** Two words for each slot. */
  private hashes = new Int32Array(0);
  private readonly ballot = new Ballot();
  /** Pairs of an entry's slot and pose, and the place of the pair before it that is as near. Place 0 ends a chain. */
  private found = new Int32Array(0);
  /** For each distance, where its chain starts. */
  private readonly lastAt = new Int32Array(FARTHEST + 1);

  constructor() {
    super(ENTRY_WORDS, POSE_BITS);
  }

  protected file(slot: number, lookup: Uint8Array): void {
    const { hash, words, spots } = readLookup(lookup);
    this.hashes = withRoom(Int32Array, this.hashes, 2 * slot + 2);
    this.hashes.set(hash, 2 * slot);
    const entry = new Uint32Array(ENTRY_WORDS);
    const omitted = omittedOf(spots);
    for (const [index, spot] of spots.entries()) {
      if (omitted[index]) continue;
      const at = CODE_WORDS * index;
      entry[0] = (words[at + 1] ?? 0) & KEPT;
      entry[1] = (slot << POSE_BITS) | poseOf(spot);
      entry[2] = words[at + 2] ?? 0;
      entry[3] = words[at + 3] ?? 0;
      this.postings.add(words[at] ?? 0, entry);
    }
  }

  /** The pictures that share most features with any view, the likeliest first. */
  byFeatures(views: View[], limit: number): Lead[] {
    const leads = views.flatMap((view, reading) => {
      this.ballot.open(this.slots.span);
      for (let index = 0; index < view.doubts.length; index++) this.vote(view, index);
      return this.ballot.tally(limit).flatMap(({ slot, votes }) => this.leadTo(slot, 'features', reading, votes));
    });
    return strongest(leads, limit);
  }

  /** The pictures whose whole frame hashes like one of these, the likeliest first. */
  byFrames(hashes: Int32Array[], limit: number): Lead[] {
    const stored = this.hashes.subarray(0, 2 * this.slots.span);
    const leads = hashes.flatMap(([first = 0, second = 0], reading) =>
      framesNear(stored, first, second).flatMap(({ slot, distance }) => this.leadTo(slot, 'frame', reading, -distance)),
    );
    return strongest(leads, limit);
  }

  override *save(): Generator<ArrayBufferView> {
    yield* super.save();
    yield this.hashes;
  }

  override load(next: () => ArrayBuffer): void {
    super.load(next);
    this.hashes = new Int32Array(next());
  }

  private leadTo(slot: number, by: Lead['by'], reading: number, strength: number): Lead[] {
    const id = this.slots.idOf(slot);
    return id === null ? [] : [{ id, by, reading, strength }];
  }

  /** Votes for the pictures that have a feature most like this one. */
  private vote(view: View, index: number): void {
    this.gather(view, index);
    const { ballot, found, lastAt } = this;
    const pose = poseOf(spotOf(view, index));
    for (let distance = 0; distance <= FARTHEST && ballot.reach < NEAREST_PICTURES; distance++) {
      const weight = WEIGHTS[distance] ?? 0;
      for (let at = lastAt[distance] ?? 0; at > 0 && ballot.reach < NEAREST_WITH_TIES; at = found[at + 1] ?? 0) {
        const owner = found[at] ?? 0;
        const slot = owner >>> POSE_BITS;
        if (this.slots.idOf(slot) !== null) ballot.cast(slot, pose, owner & POSE_MASK, weight);
      }
    }
    // A feature that many pictures have says less of each.
    ballot.endFeature(1 / Math.sqrt(Math.min(ballot.reach, NEAREST_PICTURES)));
  }

  /** Chains the entries near a feature by their distance, which saves sorting them. */
  private gather({ words: code, doubts }: View, index: number): void {
    const key = code[CODE_WORDS * index] ?? 0;
    const first = code[CODE_WORDS * index + 1] ?? 0;
    const second = code[CODE_WORDS * index + 2] ?? 0;
    const third = code[CODE_WORDS * index + 3] ?? 0;
    const doubted = doubts[index] ?? 0;
    const lastAt = this.lastAt.fill(0);
    let free = 2;
    // Counting down through the mask visits each choice of its bits.
    for (let flipped = doubted; ; flipped = (flipped - 1) & doubted) {
      const { words, start, end } = this.postings.find(key ^ flipped);
      if (start < end && end - start <= FULLEST * ENTRY_WORDS) {
        const found = (this.found = withRoom(Int32Array, this.found, free + end - start));
        // From the latest, so that each chain starts with the earliest.
        for (let at = end - ENTRY_WORDS; at >= start; at -= ENTRY_WORDS) {
          const distance =
            countBits((first ^ (words[at] ?? 0)) & KEPT) +
            countBits(second ^ (words[at + 2] ?? 0)) +
            countBits(third ^ (words[at + 3] ?? 0));
          if (distance > FARTHEST) continue;
          found[free] = words[at + 1] ?? 0;
          found[free + 1] = lastAt[distance] ?? 0;
          lastAt[distance] = free;
          free += 2;
        }
      }
      if (flipped === 0) return;
    }
  }
}

/** Marks those that there is no room for: the weakest keypoints' second directions, and then the weakest keypoints. */
function omittedOf(spots: Spot[]): boolean[] {
  const omitted = spots.map(() => false);
  const isSecond = (at: number): boolean => spots[at]?.x === spots[at - 1]?.x && spots[at]?.y === spots[at - 1]?.y;
  let excess = spots.length - MOST_ENTRIES;
  for (const wanted of [true, false]) {
    for (let at = spots.length - 1; at > 0 && excess > 0; at--) {
      if (isSecond(at) !== wanted) continue;
      omitted[at] = true;
      excess--;
    }
  }
  return omitted;
}

function framesNear(stored: Int32Array, first: number, second: number): { slot: number; distance: number }[] {
  const near = [];
  for (let at = 0; at < stored.length; at += 2) {
    const distance = countBits(first ^ (stored[at] ?? 0)) + countBits(second ^ (stored[at + 1] ?? 0));
    if (distance <= FARTHEST_FRAME) near.push({ slot: at >> 1, distance });
  }
  return near;
}

function strongest(leads: Lead[], limit: number): Lead[] {
  return leads.sort((a, b) => b.strength - a.strength).slice(0, limit);
}
