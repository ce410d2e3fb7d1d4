import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import sharp, { type Sharp } from 'sharp';

const [WIDTH, HEIGHT] = [4000, 3000];
const SCENES = 4;

function noise(width: number, height: number, sigma: number): Sharp {
  const gaussian = { type: 'gaussian', mean: 128, sigma } as const;
  return sharp({ create: { width, height, channels: 3, background: 'grey', noise: gaussian } });
}

/** Broad shapes, finer detail and sensor grain, which compress and decode much as a photograph does. */
async function scene(): Promise<Buffer> {
  const enlarged = async (layer: Sharp): Promise<Sharp> => sharp(await layer.png().toBuffer()).resize(WIDTH, HEIGHT);
  const raw = { width: WIDTH, height: HEIGHT, channels: 3 } as const;
  const detail = await (await enlarged(noise(400, 300, 16))).raw().toBuffer();
  const grain = await noise(500, 500, 9).png().toBuffer();
  return (await enlarged(noise(16, 12, 55)))
    .composite([
      { input: detail, raw, blend: 'overlay' },
      { input: grain, tile: true, blend: 'overlay' },
    ])
    .jpeg({ quality: 90 })
    .toBuffer();
}

/** 12-megapixel JPEGs. A few scenes take turns, and a comment in each file gives it a hash of its own. */
export async function makePhotos(folder: string, count: number): Promise<string[]> {
  const paths = Array.from({ length: count }, (_, index) => join(folder, `photo-${index}.jpg`));
  for (let turn = 0; turn < SCENES; turn++) {
    const jpeg = await scene();
    for (const [index, path] of paths.entries()) {
      if (index % SCENES !== turn) continue;
      const comment = Buffer.from([0xff, 0xfe, 0, 4, index >> 8, index & 0xff]);
      await writeFile(path, [jpeg.subarray(0, 2), comment, jpeg.subarray(2)]);
    }
  }
  return paths;
}
