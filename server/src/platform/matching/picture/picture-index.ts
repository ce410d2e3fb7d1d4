import { countBits } from '../bits';
import { InvertedIndex } from '../inverted-index';
import { KEY_SHIFT } from '../postings';
import { CODE_WORDS } from './codes';
import type { View } from './copy';
import { readLookup } from './original';
import { type Hit, POSE_BITS, poseOf, tally } from './votes';

const ENTRY_WORDS = 4;
/** An entry has room for 84 of a signature's bits: these of its first word, and the other two. */
const KEPT = 2 ** KEY_SHIFT - 1;
const FARTHEST = 23;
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

  constructor() {
    super(ENTRY_WORDS, POSE_BITS);
  }

  protected file(slot: number, lookup: Uint8Array): void {
    const { hash, words, spots } = readLookup(lookup);
    if (2 * slot >= this.hashes.length) {
      const grown = new Int32Array(4 * slot + 2);
      grown.set(this.hashes);
      this.hashes = grown;
    }
    this.hashes.set(hash, 2 * slot);
    const entry = new Uint32Array(ENTRY_WORDS);
    for (const [index, spot] of spots.entries()) {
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
      const hits = view.spots.flatMap((spot, index) => this.nearest(view, index, poseOf(spot)));
      return tally(hits, limit).flatMap(({ slot, votes }) => this.leadTo(slot, 'features', reading, votes));
    });
    return strongest(leads, limit);
  }

  /** The pictures whose whole frame hashes like one of these, the likeliest first. */
  byFrames(hashes: Int32Array[], limit: number): Lead[] {
    const stored = this.hashes;
    const { span } = this.slots;
    const leads: Lead[] = [];
    for (const [reading, [first = 0, second = 0]] of hashes.entries()) {
      for (let slot = 0; slot < span; slot++) {
        const distance = countBits(first ^ (stored[2 * slot] ?? 0)) + countBits(second ^ (stored[2 * slot + 1] ?? 0));
        if (distance <= FARTHEST_FRAME) leads.push(...this.leadTo(slot, 'frame', reading, -distance));
      }
    }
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

  /** One hit for each of the pictures that have a feature most like this one, so that a repeated motif counts once. */
  private nearest(view: View, index: number, pose: number): Hit[] {
    const found = this.entriesNear(view, index);
    const hits = new Map<number, Hit>();
    let farthest = 0;
    for (const packed of Float64Array.from(found).sort()) {
      const distance = Math.floor(packed / 2 ** 32);
      if (hits.size >= (distance > farthest ? NEAREST_PICTURES : NEAREST_WITH_TIES)) break;
      farthest = distance;
      const slot = packed >>> POSE_BITS;
      if (hits.has(slot) || this.slots.idOf(slot) === null) continue;
      const storedPose = packed & (2 ** POSE_BITS - 1);
      hits.set(slot, { slot, pose, storedPose, weight: Math.exp(-((distance / 17.5) ** 2)) });
    }
    // A feature that many pictures have says less of each.
    for (const hit of hits.values()) hit.weight /= Math.sqrt(Math.min(hits.size, NEAREST_PICTURES));
    return [...hits.values()];
  }

  /** Each is its distance × 2³², plus its slot and pose. */
  private entriesNear({ words: code, doubts }: View, index: number): number[] {
    const [key = 0, first = 0, second = 0, third = 0] = code.subarray(CODE_WORDS * index, CODE_WORDS * (index + 1));
    const doubted = doubts[index] ?? 0;
    const found: number[] = [];
    // Counting down through the mask visits each choice of its bits.
    for (let flipped = doubted; ; flipped = (flipped - 1) & doubted) {
      const { words, start, end } = this.postings.find(key ^ flipped);
      for (let at = end - start > FULLEST * ENTRY_WORDS ? end : start; at < end; at += ENTRY_WORDS) {
        const distance =
          countBits((first ^ (words[at] ?? 0)) & KEPT) +
          countBits(second ^ (words[at + 2] ?? 0)) +
          countBits(third ^ (words[at + 3] ?? 0));
        if (distance <= FARTHEST) found.push(distance * 2 ** 32 + (words[at + 1] ?? 0));
      }
      if (flipped === 0) return found;
    }
  }
}

function strongest(leads: Lead[], limit: number): Lead[] {
  return leads.sort((a, b) => b.strength - a.strength).slice(0, limit);
}
