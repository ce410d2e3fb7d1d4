import type { Sharp } from 'sharp';
import { type Box, type Pixels, SIDE, WHOLE } from './pixels';

/** Gives a part of one picture, scaled so that its longest side is `side`. */
export type PixelSource = (part?: Box, side?: number) => Promise<Pixels>;

/** `open` must give the picture upright, without need of its EXIF orientation. */
export function pixelSource(open: () => Sharp): PixelSource {
  return async (part = WHOLE, side = SIDE) => {
    const picture = part === WHOLE ? open() : await cropped(open(), part);
    const { data, info } = await picture
      .resize(side, side, { fit: 'inside' })
      .toColourspace('srgb')
      .raw({ depth: 'uchar' })
      .toBuffer({ resolveWithObject: true });
    return { width: info.width, height: info.height, channels: info.channels, data, part };
  };
}

async function cropped(picture: Sharp, part: Box): Promise<Sharp> {
  const whole = await picture.metadata();
  const span = (start: number, length: number, size: number): [number, number] => {
    const first = Math.min(size - 1, Math.round(start * size));
    return [first, Math.max(1, Math.min(size, Math.round((start + length) * size)) - first)];
  };
  const [left, width] = span(part.left, part.width, whole.width);
  const [top, height] = span(part.top, part.height, whole.height);
  return picture.extract({ left, top, width, height });
}
