import sharp from 'sharp';
import { EM } from '../../platform/pdf/faces';
import { shapeParagraph } from '../../platform/pdf/shape';

export interface Edit {
  /** The share of each side that the crop leaves. */
  keep?: number;
  isMirrored?: true;
  caption?: string;
  /** The color behind the caption. */
  band?: string;
}

const HEIGHT = 480;
const BAND_HEIGHT = 96;

/** The pictures side by side as one JPEG, the way that someone might post them. */
export async function editedCopy(pictures: Buffer[], { keep = 1, isMirrored, caption, band }: Edit): Promise<Buffer> {
  const layers = [];
  let width = 0;
  for (const picture of pictures) {
    const whole = await sharp(picture).metadata();
    const crop = { width: Math.round(whole.width * keep), height: Math.round(whole.height * keep) };
    const corner = { left: (whole.width - crop.width) >> 2, top: (whole.height - crop.height) >> 1 };
    const { data, info } = await sharp(picture)
      .extract({ ...corner, ...crop })
      .resize({ height: HEIGHT })
      .flop(isMirrored === true)
      .raw()
      .toBuffer({ resolveWithObject: true });
    const raw = { width: info.width, height: info.height, channels: info.channels };
    layers.push({ input: data, raw, left: width, top: 0 });
    width += info.width;
  }
  if (caption) layers.push({ input: await lettering(caption, width), left: 0, top: HEIGHT });
  const height = HEIGHT + (caption ? BAND_HEIGHT : 0);
  const sheet = sharp({ create: { width, height, channels: 3, background: band ?? 'white' } });
  return sheet.composite(layers).jpeg({ quality: 75 }).toBuffer();
}

/** Outlines from the bundled font, since the fonts that SVG text would use differ between machines. */
async function lettering(text: string, width: number): Promise<Buffer> {
  const { clusters } = await shapeParagraph(text, new Uint8Array(text.length), 600);
  let pen = 0;
  let paths = '';
  for (const { glyphs, advance } of clusters) {
    for (const { face, id, x, y } of glyphs) {
      paths += `<path transform="translate(${pen + x} ${y})" d="${face.font.glyphToPath(id)}"/>`;
    }
    pen += advance;
  }
  const scale = Math.min(BAND_HEIGHT / 2 / EM, (width * 0.85) / pen);
  const place = `translate(${(width - pen * scale) / 2} ${(BAND_HEIGHT + 0.7 * EM * scale) / 2}) scale(${scale} ${-scale})`;
  const frame = `xmlns="http://www.w3.org/2000/svg" width="${width}" height="${BAND_HEIGHT}"`;
  return Buffer.from(`<svg ${frame}><g fill="white" transform="${place}">${paths}</g></svg>`);
}
