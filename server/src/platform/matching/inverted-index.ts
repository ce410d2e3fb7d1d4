import { Postings } from './postings';
import { Slots } from './slots';

/** What the indexes of pictures and of sound share: adding, removing, and their part of a snapshot. */
export abstract class InvertedIndex {
  protected readonly postings: Postings;
  readonly slots: Slots;

  /** An entry's second word holds its slot, above `spareBits` that are the index's own. */
  protected constructor(
    entryWords: number,
    private readonly spareBits: number,
  ) {
    this.postings = new Postings(entryWords);
    this.slots = new Slots(2 ** (32 - spareBits));
  }

  protected abstract file(slot: number, lookup: Uint8Array): void;

  add(id: string, lookup: Uint8Array): void {
    if (!this.slots.has(id)) this.file(this.slots.take(id), lookup);
  }

  remove(ids: string[]): void {
    for (const id of ids) this.slots.release(id);
    if (!this.slots.needsSweep) return;
    this.postings.keep((words, at) => this.slots.idOf((words[at + 1] ?? 0) >>> this.spareBits) !== null);
    this.slots.noteSwept();
  }

  *save(): Generator<ArrayBufferView> {
    yield this.slots.save();
    yield* this.postings.save();
  }

  /** `next` gives the parts that `save` gave, in turn. */
  load(next: () => ArrayBuffer): void {
    this.slots.load(next());
    this.postings.load(next);
  }
}
