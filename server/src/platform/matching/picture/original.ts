// What is kept of a registered picture, and its stored form.
import { byteReader, joinBytes } from '../bits';
import type { Fingerprint } from '../fingerprint';
import { CODE_WORDS, encode } from './codes';
import { type Feature, findFeatures, type Spot } from './features';
import { frameOf } from './frame-hash';
import { inShares, insideMargins } from './margins';
import { type Box, GREY, greyOf, opacityOf, type Pixels } from './pixels';
import { blur, type BytePlane, deviationOf, type Plane, thin } from './plane';
import { buildPyramid, layersOf } from './pyramid';

export const ORIGINAL_FEATURES = 256;
/** A thumbnail's pixels are this many of the picture's apart. */
export const THUMBNAIL_STEP = 4;
export const THUMBNAIL_SIGMA = 0.6 * THUMBNAIL_STEP;
const LEAST_DEVIATION = 2;
const EVEN_MARGIN = 3;

const HEAD_BYTES = 20;
const HASH_BYTES = 8;
const SPOT_BYTES = 8;
/** A stored spot has 16 bits for each number. */
const PER_PIXEL = 64;
const PER_TURN = 2 ** 16;

export interface Lookup {
  hash: Int32Array;
  words: Int32Array;
  spots: Spot[];
}

export interface Original extends Lookup {
  width: number;
  height: number;
  part: Box;
  thumbnail: BytePlane;
  opacity: BytePlane | undefined;
}

export type StoredPicture = Pick<Fingerprint, 'lookup' | 'detail'>;

/** Any two such pictures are alike, so they have no fingerprint. */
export const isFlat = (grey: Plane): boolean => deviationOf(grey) < LEAST_DEVIATION;

/** The part that is worth fingerprinting, if the picture has empty margins. */
export function contentOf(pixels: Pixels): Box | undefined {
  const { width, height } = pixels;
  const [grey, opacity] = [greyOf(pixels), opacityOf(pixels)];
  const content = insideMargins(opacity ? [grey, opacity] : [grey], { left: 0, top: 0, width, height }, EVEN_MARGIN);
  return content && inShares(content, grey);
}

export function fingerprintPicture(pixels: Pixels, limit: number = ORIGINAL_FEATURES): StoredPicture | undefined {
  const { width, height, part } = pixels;
  const [grey, opacity] = [greyOf(pixels), opacityOf(pixels)];
  const looks = opacity ? [grey, greyOf(pixels, GREY)] : [grey];
  const [usual, other] = looks.filter((look) => !isFlat(look)).map(buildPyramid);
  if (!usual) return undefined;
  const spots = merge(findFeatures(usual, limit), other ? findFeatures(other, limit) : [], limit);
  const { hash } = frameOf(layersOf(usual), { left: 0, top: 0, width, height });
  const head = [Uint16Array.of(width, height), Float32Array.of(part.left, part.top, part.width, part.height)];
  return {
    lookup: writeLookup({ hash, words: encode(spots).upright.words, spots }),
    detail: joinBytes(...head, ...(opacity ? [grey, opacity] : [grey]).map(thumbnailOf)),
  };
}

/** A cut-out's outline looks different on each background, so a third of the room goes to how it looks on another. */
function merge(usual: Feature[], others: Feature[], limit: number): Feature[] {
  const isAlike = (a: Feature, b: Feature): boolean =>
    Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < a.sigma &&
    a.descriptor.reduce((sum, value, at) => sum + value * (b.descriptor[at] ?? 0), 0) > 0.97;
  const novel = others.filter((other) => !usual.some((known) => isAlike(known, other)));
  const kept = usual.slice(0, limit - Math.min(novel.length, Math.floor(limit / 3)));
  return [...kept, ...novel].slice(0, limit);
}

function thumbnailOf(plane: Plane): Uint8ClampedArray {
  return new Uint8ClampedArray(thin(blur(plane, THUMBNAIL_SIGMA), THUMBNAIL_STEP).values);
}

export function writeLookup({ hash, words, spots }: Lookup): Uint8Array {
  const numbers = new Uint16Array(4 * spots.length);
  let at = 0;
  for (const { x, y, sigma, turn } of spots) {
    numbers[at++] = Math.round(x * PER_PIXEL);
    numbers[at++] = Math.round(y * PER_PIXEL);
    numbers[at++] = Math.round(sigma * PER_PIXEL);
    numbers[at++] = Math.round(turn * PER_TURN);
  }
  return joinBytes(hash, words, numbers);
}

export function readLookup(bytes: Uint8Array): Lookup {
  const count = (bytes.length - HASH_BYTES) / (4 * CODE_WORDS + SPOT_BYTES);
  const next = byteReader(bytes);
  const hash = new Int32Array(next(HASH_BYTES));
  const words = new Int32Array(next(4 * CODE_WORDS * count));
  const numbers = new Uint16Array(next(SPOT_BYTES * count));
  const spots: Spot[] = [];
  for (let at = 0; at < numbers.length; at += 4) {
    spots.push({
      x: (numbers[at] ?? 0) / PER_PIXEL,
      y: (numbers[at + 1] ?? 0) / PER_PIXEL,
      sigma: (numbers[at + 2] ?? 0) / PER_PIXEL,
      turn: (numbers[at + 3] ?? 0) / PER_TURN,
    });
  }
  return { hash, words, spots };
}

export function readOriginal({ lookup, detail }: StoredPicture): Original {
  const next = byteReader(detail);
  const [width = 0, height = 0] = new Uint16Array(next(4));
  const [left = 0, top = 0, across = 1, down = 1] = new Float32Array(next(16));
  const part = { left, top, width: across, height: down };
  const size = { width: Math.ceil(width / THUMBNAIL_STEP), height: Math.ceil(height / THUMBNAIL_STEP) };
  const area = size.width * size.height;
  const nextPlane = (): BytePlane => ({ ...size, values: new Uint8Array(next(area)) });
  const thumbnail = nextPlane();
  const opacity = detail.length > HEAD_BYTES + area ? nextPlane() : undefined;
  return { ...readLookup(lookup), width, height, part, thumbnail, opacity };
}
