// What is worked out of a picture that is searched for.
import { type Codes, encode } from './codes';
import { findFeatures, type Spot } from './features';
import { type Frame, turnedFramesOf } from './frame-hash';
import { inShares, insideMargins } from './margins';
import { isFlat } from './original';
import { type Box, GREY, greyOf, type Pixels } from './pixels';
import type { Plane } from './plane';
import { buildPyramid, type Layer, layersOf, packed } from './pyramid';

/** More than an original keeps, since captions, borders and the page around it take their share. */
const COPY_FEATURES = 700;
/** In grey levels, with room for compression. */
const UNEVEN_MARGIN = 16;

/** A copy's features as they are, or as they would be in its mirror image. */
export interface View extends Codes {
  isMirrored: boolean;
  /** Four numbers for each, since thousands of objects are slow to pass between threads. */
  spots: Float32Array;
}

export function spotOf({ spots }: View, index: number): Spot {
  const at = 4 * index;
  return { x: spots[at] ?? 0, y: spots[at + 1] ?? 0, sigma: spots[at + 2] ?? 0, turn: spots[at + 3] ?? 0 };
}

export interface Copy {
  width: number;
  height: number;
  layers: Layer<Uint16Array>[];
  views: View[];
  frames: Frame[];
  part: Box;
  /** What lies inside its borders and margins, if it has any, as a part of the file. */
  content: Box | undefined;
}

export function describeCopy(pixels: Pixels, featureCount: number = COPY_FEATURES): Copy | undefined {
  const onWhite = greyOf(pixels);
  const grey = isFlat(onWhite) ? greyOf(pixels, GREY) : onWhite;
  if (isFlat(grey)) return undefined;
  const { width, height } = grey;
  const pyramid = buildPyramid(grey);
  const layers = layersOf(pyramid);
  const features = findFeatures(pyramid, featureCount);
  const { upright, mirrored } = encode(features);
  const spots = new Float32Array(features.flatMap(({ x, y, sigma, turn }) => [x, y, sigma, turn]));
  const flipped = new Float32Array(
    features.flatMap(({ x, y, sigma, turn }) => [width - 1 - x, y, sigma, (1.5 - turn) % 1]),
  );
  const boxes = nestedBoxes(grey);
  const innermost = boxes.slice(1).at(-1);
  return {
    width,
    height,
    layers: layers.map(packed),
    views: [
      { ...upright, isMirrored: false, spots },
      { ...mirrored, isMirrored: true, spots: flipped },
    ],
    frames: boxes.flatMap((box) => turnedFramesOf(layers, box)),
    part: pixels.part,
    content: innermost && inShares(innermost, grey),
  };
}

/** The whole, then what is inside a border, then what is inside the margins of that. */
function nestedBoxes(grey: Plane): Box[] {
  const whole = { left: 0, top: 0, width: grey.width, height: grey.height };
  const framed = insideMargins([grey], whole, UNEVEN_MARGIN);
  if (!framed) return [whole];
  // The border's colour bleeds into the first pixels.
  const inset = { left: framed.left + 2, top: framed.top + 2, width: framed.width - 4, height: framed.height - 4 };
  const content = insideMargins([grey], inset, UNEVEN_MARGIN);
  return content ? [whole, framed, content] : [whole, framed];
}
