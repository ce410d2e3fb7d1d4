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
function gaussianTaps(sigma: number): Float32Array {
  const taps = Float32Array.from({ length: Math.max(1, Math.round(2.7 * sigma)) + 1 }, (_, offset) =>
    Math.exp(-0.5 * (offset / sigma) ** 2),
  );
  const total = taps.reduce((sum, tap) => sum + 2 * tap, -1);
  return taps.map((tap) => tap / total);
}

export function blur(plane: Plane, sigma: number): Plane {
  const taps = gaussianTaps(sigma);
  return blurAndTranspose(blurAndTranspose(plane, taps), taps);
}

/** Four pixels at a time, which reads each tap a quarter as often. Edge pixels repeat outwards. */
function blurAndTranspose({ width, height, values }: Plane, taps: Float32Array): Plane {
  const reach = taps.length - 1;
  const line = new Float32Array(width + 2 * reach + 3);
  const out = new Float32Array((width + 3) * height);
  const centre = taps[0] ?? 0;
  for (let y = 0; y < height; y++) {
    line.set(values.subarray(y * width, (y + 1) * width), reach);
    line.fill(line[reach] ?? 0, 0, reach).fill(line[reach + width - 1] ?? 0, reach + width);
    for (let x = 0; x < width; x += 4) {
      const at = x + reach;
      let a = centre * (line[at] ?? 0);
      let b = centre * (line[at + 1] ?? 0);
      let c = centre * (line[at + 2] ?? 0);
      let d = centre * (line[at + 3] ?? 0);
      for (let offset = 1; offset <= reach; offset++) {
        const tap = taps[offset] ?? 0;
        const left = at - offset;
        const right = at + offset;
        a += tap * ((line[left] ?? 0) + (line[right] ?? 0));
        b += tap * ((line[left + 1] ?? 0) + (line[right + 1] ?? 0));
        c += tap * ((line[left + 2] ?? 0) + (line[right + 2] ?? 0));
        d += tap * ((line[left + 3] ?? 0) + (line[right + 3] ?? 0));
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
export function valueAt({ width, height, values }: Plane, x: number, y: number): number {
  const across = Math.max(0, Math.min(width - 1, x));
  const down = Math.max(0, Math.min(height - 1, y));
  const right = across % 1;
  const below = down % 1;
  const at = Math.floor(down) * width + Math.floor(across);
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
