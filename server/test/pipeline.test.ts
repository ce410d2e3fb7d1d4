import { randomBytes } from 'node:crypto';
import type { Asset } from '@licet/sdk';
import sharp from 'sharp';
import { beforeAll, describe, expect, it, vi } from 'vitest';
import { MINUTE } from '../src/platform/clock';
import { submit } from './support/deals';
import { bytesOf, canvas, fileOf, picture } from './support/files';
import { type Person, signUp } from './support/people';
import { invalid } from './support/requests';
import { useServer } from './support/server';

const server = useServer();
let owner: Person;
beforeAll(async () => {
  owner = await signUp(server);
});

const RED = { r: 200, g: 40, b: 40 };
const red = (width = 64, height = 48) => sharp({ create: { width, height, channels: 3, background: RED } });
const noise = () => sharp(randomBytes(200 * 200 * 3), { raw: { width: 200, height: 200, channels: 3 } });
const photoshop = () => fileOf(Buffer.concat([Buffer.from('8BPS\0\x01'), randomBytes(64)]), 'layers.psd');

const submitImage = async (image: ReturnType<typeof sharp>, name: string) =>
  submit(server, owner, fileOf(await image.toBuffer(), name));
const previewOf = async (asset: Asset, size: 'sm' | 'md' | 'lg' = 'lg') =>
  sharp(await bytesOf(await fetch(asset.previews[size] ?? '')));

async function expectRed(asset: Asset, tolerance = 6) {
  const { channels } = await (await previewOf(asset)).stats();
  Object.values(RED).forEach((value, index) => expect(Math.abs(channels[index].mean - value)).toBeLessThan(tolerance));
}

describe('previews', () => {
  it('fit inside their size with the aspect kept, and are never enlarged', async () => {
    const asset = await submitImage(red(500, 250).png(), 'wide.png');
    const sizes = await Promise.all(
      (['sm', 'md', 'lg'] as const).map(async (size) => (await previewOf(asset, size)).metadata()),
    );
    expect(sizes.map(({ width, height }) => `${width}×${height}`)).toEqual(['200×100', '400×200', '500×250']);
  });

  it('are upright when EXIF turns the picture', async () => {
    const whiteLeft = red(20, 20).linear(0, 255).extend({ right: 20, background: 'black' });
    const asset = await submitImage(
      sharp(await whiteLeft.png().toBuffer())
        .withMetadata({ orientation: 6 })
        .jpeg(),
      'phone.JPG',
    );
    expect(asset.media).toMatchObject([{ width: 20, height: 40 }]);
    const { data, info } = await (await previewOf(asset)).raw().toBuffer({ resolveWithObject: true });
    expect(info).toMatchObject({ width: 20, height: 40 });
    expect(data[19 * info.channels]).toBeGreaterThan(200);
  });

  it.each([
    ['print.jpg', () => red().withIccProfile('cmyk').toColourspace('cmyk').jpeg(), 25],
    ['deep.tiff', () => red().toColourspace('rgb16').tiff({ compression: 'lzw' }), 6],
    ['deep-profiled.tif', () => red().toColourspace('rgb16').withIccProfile('srgb').tiff({ compression: 'lzw' }), 6],
    ['wide-gamut.jpeg', () => red().withIccProfile('p3').jpeg(), 6],
    ['web.webp', () => red().webp(), 6],
    ['really-a-png.jpg', () => red().png(), 6],
    ['sliver.png', () => red(5000, 1).png(), 6],
  ])('show %s in its true colour, and leave the original as it was', async (name, image, tolerance) => {
    const bytes = await image().toBuffer();
    const asset = await submit(server, owner, fileOf(bytes, name));
    await expectRed(asset, tolerance);
    const { url } = await owner.files.getOwnedMediaLink(asset.media[0].id);
    expect(await bytesOf(await fetch(url))).toEqual(bytes);
  });

  it('show the first frame of an animation', async () => {
    const frames = await Promise.all([red().png().toBuffer(), canvas().png().toBuffer()]);
    const asset = await submitImage(sharp(frames, { join: { animated: true } }).gif(), 'loop.gif');
    expect(asset.media).toMatchObject([{ width: 64, height: 48 }]);
    await expectRed(asset);
  });

  it('keep transparency, in grey too', async () => {
    const asset = await submitImage(red().ensureAlpha(0.5).toColourspace('b-w').png(), 'ghost.png');
    expect((await (await previewOf(asset)).stats()).channels[3].mean).toBeCloseTo(127.5, -1);
  });

  it('hold no GPS position', async () => {
    const exif = { IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 0/1' } };
    const asset = await submitImage(red().withExif(exif).jpeg(), 'holiday.jpg');
    expect((await (await previewOf(asset)).metadata()).exif).toBeUndefined();
  });

  it('come from the preview image when there is one', async () => {
    const source = await owner.files.upload(await picture());
    const cover = await owner.files.upload(fileOf(await red().png().toBuffer(), 'cover.png'));
    const newMedia = [{ path: source.path }, { path: cover.path, type: 'Preview' as const }];
    await expectRed(await submit(server, owner, await picture(), { newMedia }));
  });
});

describe('a bad file', () => {
  it.each([
    ['text', 'Just some notes.', /is not a picture/],
    ['a program', `\x7fELF${'\0'.repeat(60)}`, /ELF/],
    ['a drawing with a script', '<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>', /is not a picture/],
    ['a PSD', `8BPS${'\0'.repeat(60)}`, /PSD/],
  ])('that is %s under a .png name is Rejected with the cause', async (_what, content, cause) => {
    const asset = await submit(server, owner, fileOf(content, 'art.png'));
    expect(asset).toMatchObject({
      status: 'Rejected',
      rejection: { reason: 'file-type', message: expect.stringMatching(cause) },
    });
    expect(asset.previews.lg).toBeUndefined();
    await expect(owner.files.getOwnedMediaLink(asset.media[0].id)).rejects.toMatchObject({ status: 409 });
  });

  it.each(['png', 'jpeg', 'webp', 'gif', 'tiff'] as const)('that is a cut-off %s is Rejected', async (format) => {
    const whole = await noise().toFormat(format).toBuffer();
    const asset = await submit(server, owner, fileOf(whole.subarray(0, whole.length / 2), `cut.${format}`));
    expect(asset).toMatchObject({
      status: 'Rejected',
      rejection: { message: expect.stringContaining(`cut.${format}`) },
    });
  });

  it('of 17,000 × 17,000 pixels is Rejected by its size', async () => {
    const row = Buffer.alloc(17_000);
    const huge = sharp(row, { raw: { width: 17_000, height: 1, channels: 1 }, limitInputPixels: false })
      .extend({ bottom: 16_999 })
      .toColourspace('b-w');
    const asset = await submitImage(huge.png({ compressionLevel: 1 }), 'huge.png');
    expect(asset.rejection).toEqual({ reason: 'unreadable', message: expect.stringMatching(/17000 × 17000.*limit/) });
  });

  it('with another extension, or a PSD alone, is refused at once', async () => {
    await expect(submit(server, owner, await picture('art.exe'))).rejects.toMatchObject(
      invalid('/newMedia/0', 'file-type'),
    );
    await expect(submit(server, owner, photoshop())).rejects.toMatchObject(invalid('/newMedia', 'file-type'));
  });
});

it('accepts a PSD beside a picture', async () => {
  const newMedia = [
    { path: (await owner.files.upload(photoshop())).path },
    { path: (await owner.files.upload(fileOf(await red().png().toBuffer(), 'flat.png'))).path },
  ];
  await expectRed(await submit(server, owner, await picture(), { newMedia }));
});

it('tries again when storage fails, and in the end rejects rather than staying Pending', async () => {
  const copy = vi.spyOn(server.services.storage, 'copyTo').mockRejectedValue(new Error('The disk is away'));
  const { id, status } = await submit(server, owner, await picture());
  expect(status).toBe('Pending');
  for (let attempt = 0; attempt < 5; attempt++) {
    server.advanceClock(60 * MINUTE);
    await server.settle();
  }
  copy.mockRestore();
  expect((await owner.assets.get(id)).rejection?.message).toMatch(/Upload it again/);
  expect(server.takeErrors()).not.toEqual([]);
});
