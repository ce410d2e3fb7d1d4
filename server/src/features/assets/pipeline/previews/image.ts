import sharp from 'sharp';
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

export interface RenderedImage {
  /** Upright, as EXIF orientation has it. */
  width: number;
  height: number;
  previews: Map<Schema<'PreviewSize'>, Buffer>;
}

/** sRGB previews without any of the original's metadata, such as its GPS position. */
export async function renderImage(picture: string | Buffer): Promise<RenderedImage> {
  const { width, height } = (await decoding(sharp(picture, { limitInputPixels: false }).metadata())).autoOrient;
  if (width * height > MAX_PIXELS) {
    throw new FileRejection(
      'unreadable',
      `is ${width} × ${height} pixels. The limit is ${MAX_PIXELS / 1e6} megapixels.`,
    );
  }

  // Decoded once and resized from there, which is twice as quick. Mere warnings pass: phones' files often raise them.
  const { data, info } = await decoding(
    sharp(picture, { failOn: 'error', autoOrient: true, limitInputPixels: MAX_PIXELS })
      .resize(LARGEST, LARGEST, { fit: 'inside', withoutEnlargement: true })
      .toColourspace('srgb')
      .raw({ depth: 'uchar' })
      .toBuffer({ resolveWithObject: true }),
  );
  const raw = { width: info.width, height: info.height, channels: info.channels };
  const previews = await Promise.all(
    SIZES.map(async ([name, size]) => {
      const fitted = sharp(data, { raw }).resize(size, size, { fit: 'inside', withoutEnlargement: true });
      return [name, await fitted.webp({ quality: 82, effort: 2, smartSubsample: true }).toBuffer()] as const;
    }),
  );
  return { width, height, previews: new Map(previews) };
}

function decoding<T>(work: Promise<T>): Promise<T> {
  return work.catch(() => {
    throw new FileRejection('unreadable', 'could not be read as a picture. It is damaged or cut off; export it again.');
  });
}
