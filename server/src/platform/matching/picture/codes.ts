// A descriptor, cut down to the signs of 120 learned sums: a key of 24 bits, and a signature of 96.
import { countBits } from '../bits';
import { DESCRIPTOR_LENGTH, type Feature, mirroredPosition } from './features';
import projection from './projection.json';

export const KEY_BITS = 24;
export const SIGNATURE_BITS = 96;
/** The key, then the signature. */
export const CODE_WORDS = 4;
/** A search tries both values of this many of a key's bits. */
const DOUBTED_BITS = 6;

const BITS = KEY_BITS + SIGNATURE_BITS;
const HALF = DESCRIPTOR_LENGTH / 2;

export interface Codes {
  words: Int32Array;
  /** For each code, a mask of the key's bits whose sums were nearest to zero. */
  doubts: Int32Array;
}

/**
 * Mirroring swaps each of a descriptor's first 64 values with one of the last. So a pair's sum and difference give the
 * codes of both the picture and its mirror image, for the work of one.
 */
function pairUp(values: ArrayLike<number>, into: Float64Array, start: number): void {
  for (let at = 0; at < HALF; at++) {
    const own = values[at] ?? 0;
    const mirrored = values[mirroredPosition(at)] ?? 0;
    into[start + 2 * at] = own + mirrored;
    into[start + 2 * at + 1] = own - mirrored;
  }
}

const WEIGHTS = new Float64Array(BITS * DESCRIPTOR_LENGTH);
for (const [bit, row] of projection.weights.entries()) {
  pairUp(new Int8Array(Buffer.from(row, 'base64')), WEIGHTS, bit * DESCRIPTOR_LENGTH);
}
const OFFSETS = Float64Array.from(projection.offsets);

export function encode(features: Feature[]): { upright: Codes; mirrored: Codes } {
  const empty = (): Codes => ({
    words: new Int32Array(CODE_WORDS * features.length),
    doubts: new Int32Array(features.length),
  });
  const codes = { upright: empty(), mirrored: empty() };
  const paired = new Float64Array(DESCRIPTOR_LENGTH);
  const upright = new Float64Array(BITS);
  const mirrored = new Float64Array(BITS);
  for (const [index, { descriptor }] of features.entries()) {
    pairUp(descriptor, paired, 0);
    project(WEIGHTS, paired, upright, mirrored);
    keepSigns(upright, codes.upright, index);
    keepSigns(mirrored, codes.mirrored, index);
  }
  return codes;
}

/** Three sums at a time, so that the processor need not wait for one addition before it starts the next. */
function project(weights: Float64Array, paired: Float64Array, upright: Float64Array, mirrored: Float64Array): void {
  const { length } = paired;
  const keep = (bit: number, alike: number, unlike: number): void => {
    upright[bit] = (alike + unlike) / 2 - (OFFSETS[bit] ?? 0);
    mirrored[bit] = (alike - unlike) / 2 - (OFFSETS[bit] ?? 0);
  };
  for (let bit = 0; bit < BITS; bit += 3) {
    let alike0 = 0;
    let alike1 = 0;
    let alike2 = 0;
    let unlike0 = 0;
    let unlike1 = 0;
    let unlike2 = 0;
    for (let at = 0, weight = bit * length; at < length; at += 2, weight += 2) {
      const sum = paired[at] ?? 0;
      const difference = paired[at + 1] ?? 0;
      alike0 += (weights[weight] ?? 0) * sum;
      unlike0 += (weights[weight + 1] ?? 0) * difference;
      alike1 += (weights[weight + length] ?? 0) * sum;
      unlike1 += (weights[weight + length + 1] ?? 0) * difference;
      alike2 += (weights[weight + 2 * length] ?? 0) * sum;
      unlike2 += (weights[weight + 2 * length + 1] ?? 0) * difference;
    }
    keep(bit, alike0, unlike0);
    keep(bit + 1, alike1, unlike1);
    keep(bit + 2, alike2, unlike2);
  }
}

function keepSigns(sums: Float64Array, { words, doubts }: Codes, index: number): void {
  for (let bit = 0; bit < BITS; bit++) {
    const place = bit < KEY_BITS ? bit : bit - KEY_BITS + 32;
    const at = CODE_WORDS * index + (place >> 5);
    if ((sums[bit] ?? 0) > 0) words[at] = (words[at] ?? 0) | (1 << (place & 31));
  }
  let doubted = 0;
  for (let round = 0; round < DOUBTED_BITS; round++) {
    let weakest = 0;
    let least = Infinity;
    for (let bit = 0; bit < KEY_BITS; bit++) {
      const margin = Math.abs(sums[bit] ?? 0);
      if (margin >= least || doubted & (1 << bit)) continue;
      weakest = bit;
      least = margin;
    }
    doubted |= 1 << weakest;
  }
  doubts[index] = doubted;
}

/** In how many bits the signatures differ of the codes that start at two places. */
export function signatureDistance(ours: Int32Array, at: number, theirs: Int32Array, theirAt: number): number {
  return (
    countBits((ours[at + 1] ?? 0) ^ (theirs[theirAt + 1] ?? 0)) +
    countBits((ours[at + 2] ?? 0) ^ (theirs[theirAt + 2] ?? 0)) +
    countBits((ours[at + 3] ?? 0) ^ (theirs[theirAt + 3] ?? 0))
  );
}
