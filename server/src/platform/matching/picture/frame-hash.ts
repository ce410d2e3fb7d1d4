// A hash of the picture as a whole, for those that are too smooth or too plain to be found by their keypoints.
import type { Box } from './pixels';
import { valueAt } from './plane';
import { type Layer, layerFor } from './pyramid';
import { compose, type Transform } from './transform';

const SAMPLES = 32;
const WAVES = 8;
const COSINES = Float64Array.from({ length: WAVES * SAMPLES }, (_, at) =>
  Math.cos((Math.PI * (Math.floor(at / SAMPLES) + 1) * ((at % SAMPLES) + 0.5)) / SAMPLES),
);

/** One way of reading a part of a picture. */
export interface Frame {
  /** Takes the square from 0 to 1 onto that part. */
  placement: Transform;
  hash: Int32Array;
}

export function placementOf({ left, top, width, height }: Box): Transform {
  return [width, 0, left - 0.5, 0, height, top - 0.5];
}

/** The signs of the 8 × 8 slowest cosine waves in the box, in two words. */
export function frameOf(layers: Layer[], box: Box): Frame {
  return readAs(wavesOf(layers, box), box, false, false, false);
}

/** The box as it would read after each quarter turn, mirrored and not. */
export function turnedFramesOf(layers: Layer[], box: Box): Frame[] {
  const waves = wavesOf(layers, box);
  const both = [false, true];
  return both.flatMap((swap) => both.flatMap((flip) => both.map((flop) => readAs(waves, box, swap, flip, flop))));
}

function wavesOf(layers: Layer[], { left, top, width, height }: Box): Float64Array {
  const { plane, step } = layerFor(layers, Math.max(width, height) / (2 * SAMPLES));
  const waves = new Float64Array(WAVES * WAVES);
  const line = new Float64Array(SAMPLES);
  for (let row = 0; row < SAMPLES; row++) {
    const y = (top - 0.5 + ((row + 0.5) * height) / SAMPLES) / step;
    for (let column = 0; column < SAMPLES; column++) {
      line[column] = valueAt(plane, (left - 0.5 + ((column + 0.5) * width) / SAMPLES) / step, y);
    }
    for (let across = 0; across < WAVES; across++) {
      const amount = line.reduce((sum, value, column) => sum + value * (COSINES[across * SAMPLES + column] ?? 0), 0);
      for (let down = 0, at = across; down < WAVES; down++, at += WAVES) {
        waves[at] = (waves[at] ?? 0) + amount * (COSINES[down * SAMPLES + row] ?? 0);
      }
    }
  }
  return waves;
}

/** Running an axis backwards negates its odd waves, which are the first, third and so on. */
function readAs(waves: Float64Array, box: Box, swap: boolean, flipDown: boolean, flipAcross: boolean): Frame {
  const hash = new Int32Array(2);
  for (let at = 0; at < waves.length; at++) {
    const [down, across] = swap ? [at & 7, at >> 3] : [at >> 3, at & 7];
    const isNegated = (flipDown && down % 2 === 0) !== (flipAcross && across % 2 === 0);
    if ((waves[down * WAVES + across] ?? 0) > 0 !== isNegated) hash[at >> 5] = (hash[at >> 5] ?? 0) | (1 << (at & 31));
  }
  const flip: Transform = [flipAcross ? -1 : 1, 0, Number(flipAcross), 0, flipDown ? -1 : 1, Number(flipDown)];
  return { hash, placement: compose(placementOf(box), swap ? compose(flip, [0, 1, 0, 1, 0, 0]) : flip) };
}
