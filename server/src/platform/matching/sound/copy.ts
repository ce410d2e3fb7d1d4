// What is worked out of a sound that is searched for.
import { HALF_KEY, KEY_BITS, KEY_GAP, REGISTERS } from './keys';
import { BITS, PHASES, wordsOf } from './words';

/** How many of a key's bits are tried both ways. */
const DOUBTED_BITS = 6;

export interface SoundCopy {
  words: Int32Array;
  /** For each word and each register, a mask of its key's bits that are nearest to flipping. */
  doubts: Int32Array;
}

export function describeSound(samples: Int16Array): SoundCopy {
  const { words, margins } = wordsOf(samples, PHASES);
  const doubts = new Int32Array(words.length * REGISTERS.length);
  const own = new Float32Array(KEY_BITS);
  for (let moment = 0, at = 0; moment < words.length - KEY_GAP * PHASES; moment++) {
    for (const register of REGISTERS) {
      for (let bit = 0, first = moment * BITS + register; bit < HALF_KEY; bit++) {
        own[bit] = margins[first + bit] ?? 0;
        own[HALF_KEY + bit] = margins[first + KEY_GAP * PHASES * BITS + bit] ?? 0;
      }
      doubts[at++] = weakestOf(own);
    }
  }
  return { words, doubts };
}

/** It spoils `margins`. */
function weakestOf(margins: Float32Array): number {
  let mask = 0;
  for (let count = 0; count < DOUBTED_BITS; count++) {
    let weakest = 0;
    for (let bit = 1; bit < KEY_BITS; bit++) if ((margins[bit] ?? 0) < (margins[weakest] ?? 0)) weakest = bit;
    margins[weakest] = Infinity;
    mask |= 1 << weakest;
  }
  return mask;
}

/** The words from `start` up to `end`, in arrays of their own. */
export function partOf({ words, doubts }: SoundCopy, start: number, end: number): SoundCopy {
  return { words: words.slice(start, end), doubts: doubts.slice(start * REGISTERS.length, end * REGISTERS.length) };
}
