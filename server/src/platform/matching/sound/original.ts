// What is kept of a registered sound, and its stored form.
import { countBits, joinBytes } from '../bits';
import type { Fingerprint } from '../fingerprint';
import { BITS, BLANK, wordsOf } from './words';

/** Of each word's bits, those farthest from flipping are compared. They are the ones that outlast noise. */
const FIRM_BITS = 16;
/** Half a second's. With fewer, sounds cannot be told apart. */
const FEWEST_FIRM_BITS = 16 * FIRM_BITS;

/** `lookup` holds the words, and `detail` a mask of the firm bits of each. */
export type StoredSound = Pick<Fingerprint, 'lookup' | 'detail'>;

/** Undefined for a sound that is too short, too quiet or too steady. */
export function fingerprintSound(samples: Int16Array): StoredSound | undefined {
  const { words, margins } = wordsOf(samples, 1);
  const firm = words.map((word, at) => (word === BLANK ? 0 : firmBitsOf(margins.subarray(at * BITS, (at + 1) * BITS))));
  if (firm.reduce((sum, mask) => sum + countBits(mask), 0) < FEWEST_FIRM_BITS) return undefined;
  return { lookup: joinBytes(words), detail: joinBytes(firm) };
}

function firmBitsOf(margins: Float32Array): number {
  const bar = margins.toSorted()[BITS - FIRM_BITS - 1] ?? 0;
  return margins.reduce((mask, margin, bit) => (margin > bar ? mask | (1 << bit) : mask), 0);
}

export const readWords = (bytes: Uint8Array): Int32Array => new Int32Array(new Uint8Array(bytes).buffer);
