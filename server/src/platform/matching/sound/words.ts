// After Haitsma and Kalker: a moment of sound is a word of 32 bits. Each says which of two neighbouring bands grew more.
import { BANDS, loudnessOf, RATE, WINDOW } from './bands';

export const BITS = BANDS - 1;
/** Samples from one of an original's words to the next. */
const HOP = 256;
export const WORD_MS = (1000 * HOP) / RATE;
/** A copy has this many words to each of an original's, so that one of them is nearly in step. */
export const PHASES = 2;
/** The word of a moment that is silent or steady. Any two such are alike, so they count for nothing. */
export const BLANK = 0;
/** Samples between the two windows that a word compares. */
const LAG = 2 * HOP;
/** How much sound one word is made from. */
export const WORD_SPAN_MS = (1000 * (WINDOW + LAG)) / RATE;

/** A smaller change is only rounding: in steps of a 16-bit sample, and as a share of the loudest band. */
const LEAST_CHANGE = 0.1;
const LEAST_SHARE = 0.004;
const FEWEST_CHANGES = 6;

export interface Words {
  words: Int32Array;
  /** For each bit of each word, how far it is from flipping. Zero where nothing changes. */
  margins: Float32Array;
}

export function wordsOf(samples: Int16Array, phases: number): Words {
  const loudness = loudnessOf(samples, HOP / phases);
  const later = ((phases * LAG) / HOP) * BANDS;
  const words = new Int32Array(Math.max(0, loudness.length - later) / BANDS);
  const margins = new Float32Array(words.length * BITS);
  for (let moment = 0, first = 0; moment < words.length; moment++, first += BANDS) {
    let least = LEAST_CHANGE;
    for (let at = first; at < first + BANDS; at++) least = Math.max(least, LEAST_SHARE * (loudness[at] ?? 0));
    let word = 0;
    let changes = 0;
    for (let bit = 0, at = first; bit < BITS; bit++, at++) {
      const growth = (loudness[at + later] ?? 0) - (loudness[at] ?? 0);
      const lead = growth - ((loudness[at + later + 1] ?? 0) - (loudness[at + 1] ?? 0));
      if (lead > 0) word |= 1 << bit;
      if (Math.abs(lead) < least) continue;
      margins[moment * BITS + bit] = Math.abs(lead);
      changes++;
    }
    words[moment] = changes < FEWEST_CHANGES ? BLANK : word;
  }
  return { words, margins };
}
