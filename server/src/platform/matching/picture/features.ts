// What surrounds a keypoint, as a histogram of gradients: RootSIFT (Arandjelović and Zisserman, 2012).
import { findKeypoints, type Keypoint, vertexOf } from './keypoints';
import type { Plane } from './plane';
import type { Pyramid } from './pyramid';

export const DESCRIPTOR_LENGTH = 128;
const CELL_SIGMAS = 3;
const COMPASS_BINS = 36;

/** A place in the picture, in its pixels. `turn` is the main direction there, in whole turns from 0 to 1. */
export interface Spot {
  x: number;
  y: number;
  sigma: number;
  turn: number;
}

export interface Feature extends Spot {
  /** 4 rows of 4 cells of 8 directions. */
  descriptor: Float32Array;
}

interface Gradients {
  width: number;
  height: number;
  /** A strength and a direction in turns for each pixel. */
  pairs: Float32Array;
}

/** The best `limit`. A keypoint with two main directions gives two. */
export function findFeatures(pyramid: Pyramid, limit: number): Feature[] {
  const known = new Map<Plane, Gradients>();
  const features: Feature[] = [];
  for (const keypoint of findKeypoints(pyramid)) {
    if (features.length >= limit) break;
    const { x, y, sigma, plane, step } = keypoint;
    const gradients = known.get(plane) ?? gradientsOf(plane);
    known.set(plane, gradients);
    for (const turn of mainDirections(gradients, keypoint)) {
      const descriptor = describe(gradients, keypoint, turn);
      features.push({ x: x * step, y: y * step, sigma: sigma * step, turn, descriptor });
    }
  }
  return features.slice(0, limit);
}

/** Where a descriptor's value goes when the picture is mirrored: rows swap, and directions run the other way. */
export const mirroredPosition = (at: number): number => ((at ^ 96) & 120) | (-at & 7);

function gradientsOf({ width, height, values }: Plane): Gradients {
  const pairs = new Float32Array(2 * values.length);
  for (let y = 1; y < height - 1; y++) {
    for (let at = y * width + 1, end = at + width - 2; at < end; at++) {
      const right = (values[at + 1] ?? 0) - (values[at - 1] ?? 0);
      const down = (values[at + width] ?? 0) - (values[at - width] ?? 0);
      pairs[2 * at] = Math.sqrt(right * right + down * down);
      pairs[2 * at + 1] = directionOf(right, down);
    }
  }
  return { width, height, pairs };
}

/** Within a quarter of a degree of `Math.atan2`, in turns, and several times as quick. */
function directionOf(right: number, down: number): number {
  const x = Math.abs(right);
  const y = Math.abs(down);
  const slope = (x > y ? y : x) / ((x > y ? x : y) + 1e-12);
  const octant = slope * (0.125 + 0.04345 * (1 - slope));
  const quadrant = x > y ? octant : 0.25 - octant;
  const half = right < 0 ? 0.5 - quadrant : quadrant;
  return down < 0 ? 1 - half : half;
}

function mainDirections({ width, height, pairs }: Gradients, { x, y, sigma }: Keypoint): number[] {
  const raw = new Float64Array(COMPASS_BINS);
  const reach = 4 * sigma;
  for (let row = Math.max(0, Math.ceil(y - reach)); row < height && row <= y + reach; row++) {
    for (let column = Math.max(0, Math.ceil(x - reach)); column < width && column <= x + reach; column++) {
      const nearness = 1 - ((column - x) * (column - x) + (row - y) * (row - y)) / (reach * reach);
      if (nearness <= 0) continue;
      const at = 2 * (row * width + column);
      const bin = (((pairs[at + 1] ?? 0) * COMPASS_BINS + 0.5) | 0) % COMPASS_BINS;
      raw[bin] = (raw[bin] ?? 0) + (pairs[at] ?? 0) * nearness * nearness * nearness;
    }
  }

  const compass = smoothed(raw);
  const strong = 0.8 * compass.reduce((most, weight) => Math.max(most, weight));
  const peaks: { weight: number; turn: number }[] = [];
  for (let bin = 0; bin < COMPASS_BINS; bin++) {
    const weight = around(compass, bin);
    const before = around(compass, bin - 1);
    const after = around(compass, bin + 1);
    if (weight < strong || weight <= before || weight < after) continue;
    peaks.push({ weight, turn: ((bin + vertexOf(before, weight, after)) / COMPASS_BINS + 1) % 1 });
  }
  return peaks
    .sort((a, b) => b.weight - a.weight)
    .slice(0, 2)
    .map(({ turn }) => turn);
}

const around = (compass: Float64Array, bin: number): number => compass[(bin + COMPASS_BINS) % COMPASS_BINS] ?? 0;

function smoothed(compass: Float64Array): Float64Array {
  const out = new Float64Array(COMPASS_BINS);
  for (let bin = 0; bin < COMPASS_BINS; bin++) {
    out[bin] =
      7 * around(compass, bin) +
      6 * (around(compass, bin - 1) + around(compass, bin + 1)) +
      3 * (around(compass, bin - 2) + around(compass, bin + 2)) +
      (around(compass, bin - 3) + around(compass, bin + 3));
  }
  return out;
}

/** Every keypoint is read at 20 × 20 places, whatever its size: five cells' width, with four samples to a cell. */
const SAMPLES = 20;
const offsetOf = (sample: number): number => (sample - (SAMPLES - 1) / 2) / 4;
const FADE = Float64Array.from({ length: SAMPLES }, (_, sample) => Math.exp(-(offsetOf(sample) ** 2) / 8));

/** How much of each sample goes to the later of the two cells that it lies between, of six with the margins. */
const SHARE = Float64Array.from({ length: SAMPLES }, (_, sample) => (offsetOf(sample) + 2.5) % 1);

/** Gathered in locals by `describe`, since a bundled module's constants are looked up again at every use. */
const TABLES = { fade: FADE, share: SHARE, rowSums: new Float64Array(6 * 8), cellSums: new Float64Array(6 * 6 * 8) };

function describe({ width, height, pairs }: Gradients, { x, y, sigma }: Keypoint, turn: number): Float32Array {
  const { fade, share, rowSums, cellSums } = TABLES;
  const samples = fade.length;
  const cos = CELL_SIGMAS * sigma * Math.cos(2 * Math.PI * turn);
  const sin = CELL_SIGMAS * sigma * Math.sin(2 * Math.PI * turn);
  cellSums.fill(0);
  rowSums.fill(0);
  for (let row = 0; row < samples; row++) {
    let across = x + 0.5 + offsetOf(0) * cos - offsetOf(row) * sin;
    let down = y + 0.5 + offsetOf(0) * sin + offsetOf(row) * cos;
    for (let column = 0; column < samples; column++, across += cos / 4, down += sin / 4) {
      if (across < 0 || down < 0 || across >= width || down >= height) continue;
      const at = 2 * ((down | 0) * width + (across | 0));
      const strength = (pairs[at] ?? 0) * (fade[column] ?? 0);
      const direction = 8 * ((pairs[at + 1] ?? 0) - turn + 1);
      const whole = direction | 0;
      const upper = strength * (direction - whole);
      const lower = strength - upper;
      const later = share[column] ?? 0;
      const first = 8 * (column >> 2) + (whole & 7);
      const second = 8 * (column >> 2) + ((whole + 1) & 7);
      rowSums[first] = (rowSums[first] ?? 0) + lower * (1 - later);
      rowSums[second] = (rowSums[second] ?? 0) + upper * (1 - later);
      rowSums[first + 8] = (rowSums[first + 8] ?? 0) + lower * later;
      rowSums[second + 8] = (rowSums[second + 8] ?? 0) + upper * later;
    }
    const later = (share[row] ?? 0) * (fade[row] ?? 0);
    const earlier = (fade[row] ?? 0) - later;
    for (let bin = 8, to = 48 * (row >> 2) + 8; bin < 40; bin++, to++) {
      const sum = rowSums[bin] ?? 0;
      cellSums[to] = (cellSums[to] ?? 0) + sum * earlier;
      cellSums[to + 48] = (cellSums[to + 48] ?? 0) + sum * later;
      rowSums[bin] = 0;
    }
  }
  const descriptor = new Float32Array(DESCRIPTOR_LENGTH);
  for (let row = 0; row < 4; row++) descriptor.set(cellSums.subarray(48 * row + 56, 48 * row + 88), 32 * row);
  return normalized(descriptor);
}

/** The strongest directions are capped, since edits of contrast change them most. */
function normalized(descriptor: Float32Array): Float32Array {
  let squares = 0;
  for (let at = 0; at < DESCRIPTOR_LENGTH; at++) squares += (descriptor[at] ?? 0) ** 2;
  const cap = 0.2 * Math.sqrt(squares);
  let total = Number.MIN_VALUE;
  for (let at = 0; at < DESCRIPTOR_LENGTH; at++) total += Math.min(descriptor[at] ?? 0, cap);
  for (let at = 0; at < DESCRIPTOR_LENGTH; at++) descriptor[at] = Math.sqrt(Math.min(descriptor[at] ?? 0, cap) / total);
  return descriptor;
}
