// Lays a copy's words along an original's, and finds the stretch in which they agree.
import { countBits } from '../bits';
import { INCONCLUSIVE, MATCH } from '../fingerprint';
import { readWords, type StoredSound } from './original';
import { BLANK, PHASES, WORD_MS, WORD_SPAN_MS } from './words';

/** A stretch grows for as long as it agrees better than this. */
const WORTH_KEEPING = 0.22;
/** What a moment costs that is blank in one of the two only, in bits. */
const UNHEARD_BITS = 8;
const BITS_PER_SECOND = 500;
/** Two pieces can share a shorter stretch by using the same drum or the same synthesizer's note. */
const TELLING_MS = 3000;

export interface SoundLikeness {
  score: number;
  /** Of the bits compared, the share that agree less the share that differ. Unrelated sounds give 0. */
  agreement: number;
  bits: number;
  originalStartMs: number;
  copyStartMs: number;
  durationMs: number;
}

/** The best stretch near any of the shifts, for each sound. */
export function confirmSound(
  copy: Int32Array,
  sounds: (StoredSound & { shifts: number[] })[],
): (SoundLikeness | undefined)[] {
  const heardInCopy = heardOf(copy) / PHASES;
  return sounds.map(({ lookup, detail, shifts }) => {
    const [words, firm] = [readWords(lookup), readWords(detail)];
    const shorterMs = Math.min(heardOf(words), heardInCopy) * WORD_MS;
    const lags = new Set(shifts.flatMap((shift) => [-2, -1, 0, 1].map((nudge) => PHASES * shift + nudge)));
    const stretches = [...lags].flatMap((lag) => bestStretch(words, firm, copy, lag, shorterMs) ?? []);
    return stretches.sort((a, b) => rankOf(b) - rankOf(a))[0];
  });
}

const heardOf = (words: Int32Array): number => words.reduce((count, word) => count + Number(word !== BLANK), 0);

/** Of two matches the longer is reported, though a repeated bar may agree a little better. */
function rankOf({ score, agreement, bits }: SoundLikeness): number {
  return score < MATCH ? score : 1 + bits * agreement ** 2;
}

/** `lag` is how much later a moment comes in the original, in the copy's words. */
function bestStretch(
  words: Int32Array,
  firm: Int32Array,
  copy: Int32Array,
  lag: number,
  shorterMs: number,
): SoundLikeness | undefined {
  const end = Math.min(words.length, Math.ceil((copy.length + lag) / PHASES));
  const best = { first: 0, last: 0, bits: 0, gain: 0 };
  let [first, bits, gain] = [Math.max(0, Math.ceil(lag / PHASES)), 0, 0];
  for (let at = first; at < end; at++) {
    const mask = firm[at] ?? 0;
    const theirs = copy[PHASES * at - lag] ?? BLANK;
    const isBlank = mask === 0 || theirs === BLANK;
    const compared = isBlank ? (mask === 0 && theirs === BLANK ? 0 : UNHEARD_BITS) : countBits(mask);
    const balance = isBlank ? 0 : compared - 2 * countBits(mask & (theirs ^ (words[at] ?? 0)));
    bits += compared;
    gain += balance - WORTH_KEEPING * compared;
    if (gain <= 0) {
      first = at + 1;
      bits = gain = 0;
    } else if (gain > best.gain) {
      best.first = first;
      best.last = at;
      best.bits = bits;
      best.gain = gain;
    }
  }
  if (best.bits === 0) return undefined;
  const agreement = best.gain / best.bits + WORTH_KEEPING;
  const durationMs = (best.last - best.first) * WORD_MS + WORD_SPAN_MS;
  const isTelling = durationMs >= Math.min(TELLING_MS, shorterMs / 2);
  return {
    score: Math.min(scoreOf(agreement, best.bits), isTelling ? 1 : INCONCLUSIVE),
    agreement,
    bits: best.bits,
    originalStartMs: best.first * WORD_MS,
    copyStartMs: (best.first - lag / PHASES) * WORD_MS,
    durationMs,
  };
}

/** The shorter the stretch, the better it must agree. */
function scoreOf(agreement: number, bits: number): number {
  const needed = 0.25 + 0.45 / Math.sqrt(bits / BITS_PER_SECOND);
  if (agreement < needed) return MATCH * (agreement / needed) ** 2;
  return MATCH + ((0.99 - MATCH) * (agreement - needed)) / Math.max(1 - needed, 0.3);
}
