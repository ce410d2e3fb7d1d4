// What a moment of sound is looked up by.
import { BLANK } from './words';

export const KEY_BITS = 24;
export const SIGNATURE_BITS = 12;
/** A key is made of two words that are this many apart, which is far enough for them to differ freely. */
export const KEY_GAP = 4;
export const HALF_KEY = KEY_BITS / 2;
const HALF_MASK = 2 ** HALF_KEY - 1;

/**
 * A key takes 12 bits from each of its words, starting at one of these. The low bands outlast hiss, and the higher ones
 * outlast rumble and small loudspeakers.
 */
export const REGISTERS = [0, 12] as const;
export type Register = (typeof REGISTERS)[number];

export const hasKey = (first: number, second: number): boolean => first !== BLANK && second !== BLANK;

export function keyOf(first: number, second: number, register: Register): number {
  return ((first >>> register) & HALF_MASK) | (((second >>> register) & HALF_MASK) << HALF_KEY);
}

/** The same bands a little later. It need only be near, and sifts out most of the entries that share a key by chance. */
export function signatureOf(third: number, register: Register): number {
  return (third >>> register) & HALF_MASK;
}
