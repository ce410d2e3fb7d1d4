import { setFlagsFromString } from 'node:v8';

/** On a large machine V8 lets garbage grow to several times what is in use, and a catalogue makes much of it. */
export function keepHeapSmall(): void {
  setFlagsFromString('--semi-space-growth-factor=1');
  setFlagsFromString('--heap-growing-percent=20');
}
