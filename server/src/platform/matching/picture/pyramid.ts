import { blur, type Plane, thin } from './plane';

/** The blur of each octave's first level, in that octave's pixels. */
const BASE_SIGMA = 1.4;
/** The blur doubles over this many levels. */
export const LEVELS = 3;
const SMALLEST_SIDE = 12;
const CAMERA_SIGMA = 0.5;

/** Octaves of ever more blurred planes. Each octave is half the size of the one before. */
export type Pyramid = Plane[][];

export const sigmaOfLevel = (level: number): number => BASE_SIGMA * 2 ** (level / LEVELS);

/** Each octave has three levels more than it spans, so that differences can be compared with those on both sides. */
export function buildPyramid(grey: Plane): Pyramid {
  const pyramid: Pyramid = [];
  let plane = blur(grey, Math.sqrt(BASE_SIGMA ** 2 - CAMERA_SIGMA ** 2));
  do {
    const octave = [plane];
    let next = plane;
    for (let level = 1; level < LEVELS + 3; level++) {
      plane = blur(plane, Math.sqrt(sigmaOfLevel(level) ** 2 - sigmaOfLevel(level - 1) ** 2));
      octave.push(plane);
      if (level === LEVELS) next = thin(plane, 2);
    }
    pyramid.push(octave);
    plane = next;
  } while (Math.min(plane.width, plane.height) >= SMALLEST_SIDE);
  return pyramid;
}

/** A plane whose pixels are `step` of the picture's apart. */
export interface Layer<Values extends ArrayLike<number> = ArrayLike<number>> {
  plane: Plane<Values>;
  step: number;
}

/** One plane for each amount of blur, which is all that comparing pixels needs of a pyramid. */
export function layersOf(pyramid: Pyramid): Layer<Float32Array>[] {
  return pyramid.flatMap((octave, index) =>
    octave.slice(0, index === pyramid.length - 1 ? undefined : LEVELS).map((plane) => ({ plane, step: 2 ** index })),
  );
}

/** A packed layer counts this many for a grey level. */
export const PER_GREY = 256;

/** Half the bytes, which the server's main thread copies whenever a layer passes between two others. */
export function packed({ plane, step }: Layer<Float32Array>): Layer<Uint16Array> {
  const { values } = plane;
  // Shared, so that it passes through the main thread without being copied.
  const fixed = new Uint16Array(new SharedArrayBuffer(values.length * Uint16Array.BYTES_PER_ELEMENT));
  for (let at = 0; at < values.length; at++) fixed[at] = (values[at] ?? 0) * PER_GREY + 0.5;
  return { plane: { ...plane, values: fixed }, step };
}

/** The layer whose blur is nearest to `sigma` pixels of the picture. */
export function layerFor(layers: Layer[], sigma: number): Layer {
  const level = Math.round(LEVELS * Math.log2(sigma / BASE_SIGMA));
  const layer = layers[Math.max(0, Math.min(layers.length - 1, level))];
  if (!layer) throw new Error('A picture has no layers.');
  return layer;
}
