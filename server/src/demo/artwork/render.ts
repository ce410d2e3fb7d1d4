import sharp from 'sharp';
import { Canvas, type Artwork } from './canvas';

export interface Picture {
  bytes: Buffer;
  extension: 'jpg' | 'png';
}

export async function render({ size, seed, transparent, paint }: Artwork): Promise<Picture> {
  const canvas = new Canvas(...size, seed);
  paint(canvas);
  const image = sharp(Buffer.from(canvas.toSvg()));
  if (transparent) return { bytes: await image.png({ compressionLevel: 3 }).toBuffer(), extension: 'png' };
  // Full chroma keeps the edges between flat colors crisp.
  const jpeg = image.removeAlpha().jpeg({ quality: 92, chromaSubsampling: '4:4:4', optimiseCoding: false });
  return { bytes: await jpeg.toBuffer(), extension: 'jpg' };
}
