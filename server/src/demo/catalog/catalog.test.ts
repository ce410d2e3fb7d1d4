import sharp from 'sharp';
import { beforeAll, describe, expect, it } from 'vitest';
import { render } from '../artwork/render';
import { ARTIST_ASSETS } from './artist-assets';
import type { Listing } from './listing';
import { STUDIO_ASSETS } from './studio-assets';

const listings: Listing[] = [...Object.values(STUDIO_ASSETS), ...Object.values(ARTIST_ASSETS)];

/** Whether each cell of a small gray copy is brighter than the next: look-alikes agree on nearly all. */
async function differenceHash(bytes: Buffer) {
  const cells = await sharp(bytes)
    .flatten({ background: 'white' })
    .resize(17, 16, { fit: 'fill' })
    .grayscale()
    .raw()
    .toBuffer();
  return Array.from({ length: 256 }, (_, bit) => {
    const cell = bit + Math.floor(bit / 16);
    return cells.readUInt8(cell) > cells.readUInt8(cell + 1);
  });
}

describe('the demo artwork', () => {
  let pictures: { listing: Listing; bytes: Buffer }[];

  beforeAll(async () => {
    pictures = await Promise.all(listings.map(async (listing) => ({ listing, ...(await render(listing.artwork)) })));
  }, 60_000);

  it('is the same each time it is drawn', async () => {
    const { artwork } = STUDIO_ASSETS.firstLight;
    expect((await render(artwork)).bytes.equals((await render(artwork)).bytes)).toBe(true);
  });

  it('is transparent for stickers only', async () => {
    for (const { listing, bytes } of pictures) {
      expect((await sharp(bytes).metadata()).hasAlpha, listing.title).toBe(listing.labels.includes('sticker'));
    }
  });

  it('has no two pictures that look alike', async () => {
    const hashed = await Promise.all(
      pictures.map(async ({ listing, bytes }) => ({ ...listing, hash: await differenceHash(bytes) })),
    );
    for (const [index, one] of hashed.entries()) {
      for (const other of hashed.slice(index + 1)) {
        const distance = one.hash.filter((bit, at) => bit !== other.hash[at]).length;
        expect(distance, `${one.title} and ${other.title}`).toBeGreaterThan(40);
      }
    }
  });
});
