// Blobs and corners, as the extremes of a difference of Gaussians (Lowe, 2004).
import { withRoom } from '../bits';
import type { Plane } from './plane';
import { LEVELS, type Pyramid, sigmaOfLevel } from './pyramid';

/** In grey levels. It is low so that soft pictures get keypoints too, and the ranking drops the weak ones of others. */
const LEAST_CONTRAST = 0.35;
/** Three times what is usual for photographs: flat art has little else than curved outlines. */
const CURVATURE_RATIO = 30;
const GRID = 6;

/** `x`, `y` and `sigma` are in the pixels of `plane`, which are `step` of the picture's apart. */
export interface Keypoint {
  x: number;
  y: number;
  sigma: number;
  merit: number;
  plane: Plane;
  step: number;
}

/** The best come first. */
export function findKeypoints(pyramid: Pyramid): Keypoint[] {
  const keypoints: Keypoint[] = [];
  for (const [index, octave] of pyramid.entries()) {
    const differences = differencesOf(octave);
    for (let level = 1; level <= LEVELS; level++) {
      const [finer, middle, coarser] = differences.slice(level - 1);
      const plane = octave[level];
      if (finer && middle && coarser && plane) {
        collectExtremes(keypoints, { finer, middle, coarser, plane, level, step: 2 ** index });
      }
    }
  }
  return spread(keypoints);
}

/** It is kept from one octave and picture to the next, since fresh memory costs more than the subtraction. */
let room = new Float32Array(0);

/** The answer is overwritten by the next call. */
function differencesOf(octave: Plane[]): Float32Array[] {
  return octave.slice(1).map(({ values }, level) => {
    const { length } = values;
    room = withRoom(Float32Array, room, (octave.length - 1) * length);
    return subtract(values, octave[level]?.values ?? values, room.subarray(level * length, (level + 1) * length));
  });
}

function subtract(from: Float32Array, amounts: Float32Array, into: Float32Array): Float32Array {
  for (let at = 0; at < into.length; at++) into[at] = (from[at] ?? 0) - (amounts[at] ?? 0);
  return into;
}

interface Stack {
  finer: Float32Array;
  middle: Float32Array;
  coarser: Float32Array;
  plane: Plane;
  level: number;
  step: number;
}

function collectExtremes(keypoints: Keypoint[], stack: Stack): void {
  const { finer, middle, coarser } = stack;
  const { width, height } = stack.plane;
  for (let y = 2; y < height - 2; y++) {
    let at = y * width + 2;
    let next = middle[at] ?? 0;
    let fall = (middle[at - 1] ?? 0) - next;
    for (const end = at + width - 4; at < end; at++) {
      const value = next;
      const before = fall;
      next = middle[at + 1] ?? 0;
      fall = value - next;
      if (before * fall >= 0) continue;
      if ((value - (middle[at - width] ?? 0)) * (value - (middle[at + width] ?? 0)) < 0) continue;
      if (Math.abs(value) < LEAST_CONTRAST || isOutdone(value, middle, at, width)) continue;
      if (isOutdone(value, finer, at, width) || isOutdone(value, coarser, at, width)) continue;
      const keypoint = locate(stack, at);
      if (keypoint) keypoints.push(keypoint);
    }
  }
}

/** Whether one of the nine values around `at` lies further from zero on the same side. */
function isOutdone(value: number, values: Float32Array, at: number, width: number): boolean {
  const sign = value > 0 ? 1 : -1;
  for (let row = at - width; row <= at + width; row += width) {
    for (let near = row - 1; near <= row + 1; near++) if (((values[near] ?? 0) - value) * sign > 0) return true;
  }
  return false;
}

/** Places an extreme between pixels and levels. One on a straight edge has no place, and is dropped. */
function locate({ finer, middle, coarser, plane, level, step }: Stack, at: number): Keypoint | undefined {
  const { width } = plane;
  const near = (right: number, down: number): number => middle[at + down * width + right] ?? 0;
  const value = near(0, 0);
  const xx = near(1, 0) + near(-1, 0) - 2 * value;
  const yy = near(0, 1) + near(0, -1) - 2 * value;
  const xy = (near(1, 1) + near(-1, -1) - near(1, -1) - near(-1, 1)) / 4;
  const determinant = xx * yy - xy ** 2;
  if (determinant <= 0 || CURVATURE_RATIO * (xx + yy) ** 2 > (CURVATURE_RATIO + 1) ** 2 * determinant) return undefined;

  const slopeX = (near(1, 0) - near(-1, 0)) / 2;
  const slopeY = (near(0, 1) - near(0, -1)) / 2;
  const shift = (amount: number): number => Math.max(-1, Math.min(1, amount / determinant));
  const sigma = sigmaOfLevel(level + vertexOf(finer[at] ?? 0, value, coarser[at] ?? 0));
  return {
    x: (at % width) + shift(xy * slopeY - yy * slopeX),
    y: Math.floor(at / width) + shift(xy * slopeX - xx * slopeY),
    sigma,
    // Large ones survive shrinking and blur.
    merit: Math.abs(value) * sigma * step,
    plane,
    step,
  };
}

/** Where the parabola through three evenly spaced values turns, measured from the middle one. */
export function vertexOf(before: number, middle: number, after: number): number {
  return (before - after) / (2 * (before + after - 2 * middle)) || 0;
}

/** Marks each one down for the better ones in its part of the picture, so that any crop keeps some. */
function spread(keypoints: Keypoint[]): Keypoint[] {
  const bestFirst = (a: Keypoint, b: Keypoint): number => b.merit - a.merit;
  const counts = new Map<number, number>();
  for (const keypoint of keypoints.sort(bestFirst)) {
    const { x, y, plane } = keypoint;
    const cell = Math.floor((GRID * y) / plane.height) * GRID + Math.floor((GRID * x) / plane.width);
    const count = (counts.get(cell) ?? 0) + 1;
    counts.set(cell, count);
    keypoint.merit /= Math.sqrt(count);
  }
  return keypoints.sort(bestFirst);
}
