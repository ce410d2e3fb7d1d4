import { setFlagsFromString } from 'node:v8';

/** By how many percent the heap may grow after a full collection, before the next. */
const GROWTH = { usual: 15, roomy: 150 };

let isManaged = false;
let wantingRoom = 0;

function setGrowth(): void {
  if (isManaged) setFlagsFromString(`--heap-growing-percent=${wantingRoom > 0 ? GROWTH.roomy : GROWTH.usual}`);
}

/** Where memory is plentiful, V8 lets garbage grow to three times the live heap before it collects. */
export function keepHeapSmall(): void {
  isManaged = true;
  setGrowth();
}

/** For work with large buffers. V8 counts them as growth, and each full collection would hold up other requests. */
export async function withRoomyHeap<Result>(work: () => Promise<Result>): Promise<Result> {
  wantingRoom++;
  setGrowth();
  try {
    return await work();
  } finally {
    wantingRoom--;
    setGrowth();
  }
}
