/** Numbers an index's fingerprints, so that an entry names one in a few bits. */
export class Slots {
  /** By slot. A removed one is null. */
  private ids: (string | null)[] = [];
  private readonly slots = new Map<string, number>();
  /** Slots that no entry names any more. */
  private free: number[] = [];

  constructor(private readonly capacity: number) {}

  /** One more than the highest slot. */
  get span(): number {
    return this.ids.length;
  }

  /** Whether enough has been removed to be worth a pass over all entries. */
  get needsSweep(): boolean {
    return this.span - this.free.length - this.slots.size > this.span / 20;
  }

  all(): string[] {
    return [...this.slots.keys()];
  }

  has(id: string): boolean {
    return this.slots.has(id);
  }

  idOf(slot: number): string | null {
    return this.ids[slot] ?? null;
  }

  take(id: string): number {
    const slot = this.free.pop() ?? this.span;
    if (slot >= this.capacity) throw new Error(`The match index is full at ${this.capacity} fingerprints.`);
    this.ids[slot] = id;
    this.slots.set(id, slot);
    return slot;
  }

  /** Its entries count for nothing from now on, though they stay until a sweep. */
  release(id: string): void {
    const slot = this.slots.get(id);
    if (slot !== undefined) this.ids[slot] = null;
    this.slots.delete(id);
  }

  /** To be called once no entry names a released slot. */
  noteSwept(): void {
    this.free = this.ids.flatMap((id, slot) => (id === null ? slot : []));
  }

  save(): Uint8Array {
    return Buffer.from(this.ids.join('\n'));
  }

  load(bytes: ArrayBuffer): void {
    const lines = bytes.byteLength > 0 ? Buffer.from(bytes).toString().split('\n') : [];
    this.ids = lines.map((id) => id || null);
    for (const [slot, id] of this.ids.entries()) if (id) this.slots.set(id, slot);
  }
}
