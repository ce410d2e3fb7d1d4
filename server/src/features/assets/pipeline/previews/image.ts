import sharp, { type Sharp } from 'sharp';
import type { Schema } from '../../../../platform/api';
import { FileRejection } from '../rejection';

const MAX_PIXELS = 200_000_000;
const LARGEST = 650;
const SIZES: [Schema<'PreviewSize'>, number][] = [
  ['sm', 200],
  ['md', 400],
  ['lg', LARGEST],
];

// Each file is read once, so a cache would only hold memory and keep temporary files open.
sharp.cache(false);

export interface DecodedImage {
  /** Of the original, upright as EXIF orientation has it. */
  width: number;
  height: number;
  /** The upright sRGB pixels, at the size that was asked for or less. */
  open: () => Sharp;
}

export interface RenderedImage extends DecodedImage {
  previews: Map<Schema<'PreviewSize'>, Buffer>;
}

/** sRGB previews without any of the original's metadata, such as its GPS position. */
export async function renderImage(picture: string | Buffer): Promise<RenderedImage> {
  // Decoded once and resized from there, which is twice as quick.
  const decoded = await decodeImage(picture);
  const previews = await Promise.all(
    SIZES.map(async ([name, size]) => {
      const fitted = decoded.open().resize(size, size, { fit: 'inside', withoutEnlargement: true });
      return [name, await fitted.webp({ quality: 82, effort: 2, smartSubsample: true }).toBuffer()] as const;
    }),
  );
  return { ...decoded, previews: new Map(previews) };
}

export async function decodeImage(picture: string | Buffer, side: number = LARGEST): Promise<DecodedImage> {
  const { width, height } = (await decoding(sharp(picture, { limitInputPixels: false }).metadata())).autoOrient;
  if (width * height > MAX_PIXELS) {
    throw new FileRejection(
      'unreadable',
      `is ${width} × ${height} pixels. The limit is ${MAX_PIXELS / 1e6} megapixels.`,
    );
  }

  // Mere warnings pass: phones' files often raise them.
  const { data, info } = await decoding(
    sharp(picture, { failOn: 'error', autoOrient: true, limitInputPixels: MAX_PIXELS })
      .resize(side, side, { fit: 'inside', withoutEnlargement: true })
      .toColourspace('srgb')
      .raw({ depth: 'uchar' })
      .toBuffer({ resolveWithObject: true }),
  );
  const raw = { width: info.width, height: info.height, channels: info.channels };
  return { width, height, open: () => sharp(data, { raw }) };
}

function decoding<T>(work: Promise<T>): Promise<T> {
  return work.catch(() => {
    throw new FileRejection('unreadable', 'could not be read as a picture. It is damaged or cut off; export it again.');
  });
}
