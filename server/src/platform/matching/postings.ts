import { withRoom } from './bits';

const SHARDS = 4096;
const BUCKETS = 256;
/** An entry's first word starts with the 12 bits of its key that do not name its shard. */
export const KEY_SHIFT = 20;
const BUCKET_SHIFT = 24;
const NOTHING = new Uint32Array(0);

/** Entries in a row, as places in `words`. */
export interface Run {
  words: Uint32Array;
  start: number;
  end: number;
}

interface Shard {
  words: Uint32Array;
  /** In words. What lies between the two was added since the last search. */
  sorted: number;
  length: number;
}

/**
 * Entries of a few words each, found by a key of 24 bits. They lie sorted in 4,096 arrays, with no pointers and next to
 * no slack. So a change moves a small part of them, and none needs room for a second copy of the whole.
 */
export class Postings {
  private readonly shards: Shard[] = Array.from({ length: SHARDS }, () => ({ words: NOTHING, sorted: 0, length: 0 }));
  /** Where each shard's buckets start, which saves most steps of a binary search. */
  private readonly starts = new Uint32Array(SHARDS * (BUCKETS + 1));
  private readonly run: Run = { words: NOTHING, start: 0, end: 0 };
  /** Room to sort in. Made anew for each shard, it would leave holes between them that the system never gets back. */
  private added = NOTHING;
  private order = new Float64Array(0);

  /** `size` is the words in an entry. */
  constructor(private readonly size: number) {}

  /** The top 12 bits of the entry's first word must be zero: the key goes there. */
  add(key: number, entry: Uint32Array): void {
    const shard = this.shardAt(key >>> 12);
    if (shard.length === shard.words.length) {
      const grown = new Uint32Array(shard.length + this.size * (8 + Math.floor(shard.length / this.size / 16)));
      grown.set(shard.words);
      shard.words = grown;
    }
    const { words, length } = shard;
    words[length] = (key << KEY_SHIFT) | (entry[0] ?? 0);
    for (let word = 1; word < this.size; word++) words[length + word] = entry[word] ?? 0;
    shard.length += this.size;
  }

  /** The answer is overwritten by the next call. */
  find(key: number): Run {
    const index = key >>> 12;
    const shard = this.shardAt(index);
    if (shard.sorted < shard.length) this.settle(index);
    const { run, size } = this;
    const { words } = shard;
    const rest = key & 0xfff;
    const bucket = index * (BUCKETS + 1) + (rest >>> 4);
    const end = this.starts[bucket + 1] ?? 0;
    const start = this.firstFrom(words, rest, this.starts[bucket] ?? 0, end);
    const isThere = start < end && (words[start * size] ?? 0) >>> KEY_SHIFT === rest;
    run.words = words;
    run.start = start * size;
    run.end = (isThere ? this.firstFrom(words, rest + 1, start, end) : start) * size;
    return run;
  }

  /** Drops the entries that `isKept` refuses, and the room that they took. */
  keep(isKept: (words: Uint32Array, at: number) => boolean): void {
    for (const [index, shard] of this.shards.entries()) {
      this.settle(index);
      let length = 0;
      for (let at = 0; at < shard.length; at += this.size) {
        if (!isKept(shard.words, at)) continue;
        for (let word = 0; word < this.size; word++) shard.words[length++] = shard.words[at + word] ?? 0;
      }
      if (length < shard.length) this.replace(index, shard.words.slice(0, length));
    }
  }

  /** Each shard's words, sorted. */
  *save(): Generator<Uint32Array> {
    for (const [index, shard] of this.shards.entries()) {
      this.settle(index);
      yield shard.words.subarray(0, shard.length);
    }
  }

  load(next: () => ArrayBuffer): void {
    for (let index = 0; index < SHARDS; index++) this.replace(index, new Uint32Array(next()));
  }

  private shardAt(index: number): Shard {
    const shard = this.shards[index];
    if (!shard) throw new RangeError('A key has more than 24 bits.');
    return shard;
  }

  private replace(index: number, words: Uint32Array): void {
    this.shards[index] = { words, sorted: words.length, length: words.length };
    this.starts.fill(0, index * (BUCKETS + 1), (index + 1) * (BUCKETS + 1));
    this.countIn(index, words);
  }

  /** Of the entries from `low` up to `high`, the first whose part of the key is at least `rest`. */
  private firstFrom(words: Uint32Array, rest: number, low: number, high: number): number {
    while (low < high) {
      const middle = (low + high) >>> 1;
      if ((words[middle * this.size] ?? 0) >>> KEY_SHIFT < rest) low = middle + 1;
      else high = middle;
    }
    return low;
  }

  /** Merges a shard's new entries in, from the last down, so that each old one moves once. */
  private settle(index: number): void {
    const shard = this.shardAt(index);
    if (shard.sorted === shard.length) return;
    const { size } = this;
    const { words } = shard;
    const count = (shard.length - shard.sorted) / size;
    this.added = withRoom(Uint32Array, this.added, count * size);
    this.order = withRoom(Float64Array, this.order, count);
    const added = this.added.subarray(0, count * size);
    added.set(words.subarray(shard.sorted, shard.length));
    // A key and a place in one number, because typed arrays sort quickly only by their own values.
    const order = this.order.subarray(0, count);
    for (let entry = 0; entry < count; entry++)
      order[entry] = ((added[entry * size] ?? 0) >>> KEY_SHIFT) * count + entry;
    order.sort();

    let unmoved = shard.sorted / size;
    for (let rank = count - 1; rank >= 0; rank--) {
      const from = ((order[rank] ?? 0) % count) * size;
      const place = this.firstFrom(words, ((added[from] ?? 0) >>> KEY_SHIFT) + 1, 0, unmoved);
      if (place < unmoved) words.copyWithin((place + rank + 1) * size, place * size, unmoved * size);
      for (let word = 0; word < size; word++) words[(place + rank) * size + word] = added[from + word] ?? 0;
      unmoved = place;
    }
    shard.sorted = shard.length;
    this.countIn(index, added);
  }

  private countIn(index: number, added: Uint32Array): void {
    if (added.length === 0) return;
    const counts = new Array<number>(BUCKETS).fill(0);
    for (let at = 0; at < added.length; at += this.size) {
      const bucket = (added[at] ?? 0) >>> BUCKET_SHIFT;
      counts[bucket] = (counts[bucket] ?? 0) + 1;
    }
    for (let bucket = 0, before = 0, at = index * (BUCKETS + 1) + 1; bucket < BUCKETS; bucket++, at++) {
      before += counts[bucket] ?? 0;
      this.starts[at] = (this.starts[at] ?? 0) + before;
    }
  }
}
