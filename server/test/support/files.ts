import { randomInt, randomUUID } from 'node:crypto';
import sharp from 'sharp';

/** A flat picture in a colour of its own, so that no two have the same hash. */
export function canvas(width = 64, height = 48) {
  const background = { r: randomInt(256), g: randomInt(256), b: randomInt(256) };
  return sharp({ create: { width, height, channels: 3, background } });
}

export function fileOf(bytes: Uint8Array | string, name: string) {
  return new File([typeof bytes === 'string' ? bytes : new Uint8Array(bytes)], name);
}

export async function picture(name = 'picture.png') {
  return fileOf(await canvas().png().toBuffer(), name);
}

export function pdf(name = 'contract.pdf') {
  return fileOf(`%PDF-1.4\n% ${randomUUID()}\n%%EOF\n`, name);
}

export async function bytesOf(source: Response | File) {
  return Buffer.from(await source.arrayBuffer());
}
