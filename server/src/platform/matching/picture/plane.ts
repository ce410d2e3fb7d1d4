import { withRoom } from '../bits';

/** One grey level, from 0 to 255, for each pixel. */
export interface Plane<Values extends ArrayLike<number> = Float32Array> {
  width: number;
  height: number;
  values: Values;
}

export type BytePlane = Plane<Uint8Array>;

export function emptyPlane(width: number, height: number): Plane {
  return { width, height, values: new Float32Array(width * height) };
}

/** The centre and one side of a Gaussian whose weights add up to 1. */
function gaussianTaps(sigma: number): Float64Array {
  const taps = Float64Array.from({ length: Math.max(1, Math.round(2.7 * sigma)) + 1 }, (_, offset) =>
    Math.exp(-0.5 * (offset / sigma) ** 2),
  );
  const total = taps.reduce((sum, tap) => sum + 2 * tap, -1);
  return taps.map((tap) => tap / total);
}

/** What lies between a blur's two passes. It is kept, since fresh memory costs as much as a short blur. */
let halfway = new Float32Array(0);

export function blur(plane: Plane, sigma: number): Plane {
  const taps = gaussianTaps(sigma);
  const room = (plane.width + 3) * (plane.height + 3);
  halfway = withRoom(Float32Array, halfway, room);
  return blurAndTranspose(blurAndTranspose(plane, taps, halfway), taps, new Float32Array(room));
}

/** Four pixels at a time, which share what they read: each tap needs only two new values. Edge pixels repeat outwards. */
function blurAndTranspose({ width, height, values }: Plane, taps: Float64Array, out: Float32Array): Plane {
  const reach = taps.length - 1;
  const line = new Float64Array(width + 2 * reach + 3);
  const centre = taps[0] ?? 0;
  for (let y = 0; y < height; y++) {
    line.set(values.subarray(y * width, (y + 1) * width), reach);
    line.fill(line[reach] ?? 0, 0, reach).fill(line[reach + width - 1] ?? 0, reach + width);
    for (let x = 0; x < width; x += 4) {
      const at = x + reach;
      let left0 = line[at] ?? 0;
      let left1 = line[at + 1] ?? 0;
      let left2 = line[at + 2] ?? 0;
      let right1 = left1;
      let right2 = left2;
      let right3 = line[at + 3] ?? 0;
      let a = centre * left0;
      let b = centre * left1;
      let c = centre * left2;
      let d = centre * right3;
      for (let offset = 1; offset <= reach; offset++) {
        const tap = taps[offset] ?? 0;
        const left = line[at - offset] ?? 0;
        const right = line[at + offset + 3] ?? 0;
        a += tap * (left + right1);
        b += tap * (left0 + right2);
        c += tap * (left1 + right3);
        d += tap * (left2 + right);
        left2 = left1;
        left1 = left0;
        left0 = left;
        right1 = right2;
        right2 = right3;
        right3 = right;
      }
      const to = x * height + y;
      out[to] = a;
      out[to + height] = b;
      out[to + 2 * height] = c;
      out[to + 3 * height] = d;
    }
  }
  return { width: height, height: width, values: out.subarray(0, width * height) };
}

/** Keeps every `step`th pixel, so the plane must be blurred enough already. */
export function thin({ width, height, values }: Plane, step: number): Plane {
  const small = emptyPlane(Math.ceil(width / step), Math.ceil(height / step));
  for (let y = 0; y < small.height; y++) {
    for (let x = 0; x < small.width; x++) small.values[y * small.width + x] = values[(y * width + x) * step] ?? 0;
  }
  return small;
}

/** Between pixels it interpolates, and outside the plane it gives the nearest edge. */
export function valueAt({ width, height, values }: Plane<ArrayLike<number>>, x: number, y: number): number {
  const across = Math.max(0, Math.min(width - 1, x));
  const down = Math.max(0, Math.min(height - 1, y));
  const right = across - (across | 0);
  const below = down - (down | 0);
  const at = (down | 0) * width + (across | 0);
  const upper = (values[at] ?? 0) * (1 - right) + (right && (values[at + 1] ?? 0) * right);
  const lower = below && (values[at + width] ?? 0) * (1 - right) + (right && (values[at + width + 1] ?? 0) * right);
  return upper * (1 - below) + lower * below;
}

export function deviationOf({ values }: Plane): number {
  let sum = 0;
  let squares = 0;
  for (let at = 0; at < values.length; at++) {
    const value = values[at] ?? 0;
    sum += value;
    squares += value * value;
  }
  return Math.sqrt(Math.max(0, squares / values.length - (sum / values.length) ** 2));
}
