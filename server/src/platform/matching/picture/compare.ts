// Lays a copy over an original's thumbnail, and sees how much of their detail agrees.
import type { Copy } from './copy';
import { type Original, THUMBNAIL_SIGMA, THUMBNAIL_STEP } from './original';
import { WHITE } from './pixels';
import { valueAt } from './plane';
import { layerFor, PER_GREY } from './pyramid';
import { scaleOf, type Transform } from './transform';

const BLOCK = 8;
/** A block whose gradients deviate this much has half the weight that it could have. */
const HALF_DETAIL = 1.5;
/** What a block counts for if its gradients all lie one way: any stick or disc agrees with another along its edge. */
const PLAIN_EDGE = 0.15;
/** Under this opacity a pixel shows what is behind the picture. */
const SEE_THROUGH = 24;

export interface Comparison {
  /** How much there was to compare, in blocks full of detail. */
  detail: number;
  /** The share of it that is alike. */
  agreement: number;
}

export const ramp = (value: number, from: number, to: number): number =>
  Math.max(0, Math.min(1, (value - from) / (to - from)));

/** By gradients, which outlast recolouring, and block by block, so that a sticker spoils only what it covers. */
export function compare(original: Original, copy: Copy, transform: Transform): Comparison {
  const { width, height } = original.thumbnail;
  const theirs = overlay(original, copy, transform);
  const ours = onBackdropOf(theirs, original);
  let detail = 0;
  let agreeing = 0;
  for (let top = 1; top < height - 1; top += BLOCK) {
    for (let left = 1; left < width - 1; left += BLOCK) {
      const { weight, correlation } = compareBlock(original, ours, theirs, left, top);
      detail += weight;
      agreeing += weight * ramp(correlation, 0.5, 0.9);
    }
  }
  return { detail, agreement: detail > 0 ? agreeing / detail : 0 };
}

/** What the copy shows at each pixel of the thumbnail, as blurred as that is. NaN where the copy has been cropped. */
function overlay({ thumbnail }: Original, copy: Copy, transform: Transform): Float32Array {
  const [a, b, c, d, e, f] = transform;
  const { plane, step } = layerFor(copy.layers, THUMBNAIL_SIGMA * scaleOf(transform));
  const values = new Float32Array(thumbnail.values.length);
  for (let row = 0, at = 0; row < thumbnail.height; row++) {
    for (let column = 0; column < thumbnail.width; column++, at++) {
      const x = THUMBNAIL_STEP * (a * column + b * row) + c;
      const y = THUMBNAIL_STEP * (d * column + e * row) + f;
      values[at] =
        x > -1 && y > -1 && x < copy.width && y < copy.height ? valueAt(plane, x / step, y / step) / PER_GREY : NaN;
    }
  }
  return values;
}

/** A cut-out is laid on the grey that the copy has just outside its outline, or their edges could run opposite ways. */
function onBackdropOf(theirs: Float32Array, { thumbnail, opacity }: Original): Float32Array {
  const ours = new Float32Array(thumbnail.values);
  if (!opacity) return ours;
  const isFringe = (alpha = 0): boolean => alpha > 0 && alpha < SEE_THROUGH;
  const fringe = theirs.filter((value, at) => value >= 0 && isFringe(opacity.values[at])).sort();
  const change = (fringe[fringe.length >> 1] ?? WHITE) - WHITE;
  return ours.map((value, at) => value + change * (1 - (opacity.values[at] ?? 0) / 255));
}

function compareBlock(
  { thumbnail: { width, height }, opacity }: Original,
  ours: Float32Array,
  theirs: Float32Array,
  left: number,
  top: number,
): { weight: number; correlation: number } {
  const sum = { count: 0, ourX: 0, ourY: 0, theirX: 0, theirY: 0, ours: 0, theirs: 0, both: 0, xx: 0, xy: 0 };
  for (let y = top; y < top + BLOCK && y < height - 1; y++) {
    for (let x = left, at = y * width + left; x < left + BLOCK && x < width - 1; x++, at++) {
      const theirX = (theirs[at + 1] ?? 0) - (theirs[at - 1] ?? 0);
      const theirY = (theirs[at + width] ?? 0) - (theirs[at - width] ?? 0);
      if (Number.isNaN(theirX + theirY) || (opacity && (opacity.values[at] ?? 0) < SEE_THROUGH)) continue;
      const ourX = (ours[at + 1] ?? 0) - (ours[at - 1] ?? 0);
      const ourY = (ours[at + width] ?? 0) - (ours[at - width] ?? 0);
      sum.count++;
      sum.xx += ourX * ourX;
      sum.xy += ourX * ourY;
      sum.ourX += ourX;
      sum.ourY += ourY;
      sum.theirX += theirX;
      sum.theirY += theirY;
      sum.ours += ourX * ourX + ourY * ourY;
      sum.theirs += theirX * theirX + theirY * theirY;
      sum.both += ourX * theirX + ourY * theirY;
    }
  }
  const { count } = sum;
  if (count < BLOCK) return { weight: 0, correlation: 0 };
  // Without the mean gradient: an even slope is alike in any two skies.
  const ourSpread = Math.max(0, sum.ours - (sum.ourX ** 2 + sum.ourY ** 2) / count);
  const theirSpread = Math.max(0, sum.theirs - (sum.theirX ** 2 + sum.theirY ** 2) / count);
  const shared = sum.both - (sum.ourX * sum.theirX + sum.ourY * sum.theirY) / count;
  const [xx, xy] = [sum.xx - sum.ourX ** 2 / count, sum.xy - (sum.ourX * sum.ourY) / count];
  const evenness = (4 * (xx * (ourSpread - xx) - xy ** 2)) / (ourSpread ** 2 + 1e-6);
  const strength = ourSpread / (ourSpread + count * HALF_DETAIL ** 2);
  return {
    weight: (count / BLOCK ** 2) * strength * (PLAIN_EDGE + (1 - PLAIN_EDGE) * ramp(evenness, 0.05, 0.5)),
    correlation: shared / Math.sqrt(ourSpread * theirSpread + 1e-3),
  };
}
