import sharp from 'sharp';
import { beforeAll, expect, it } from 'vitest';
import { processAsset } from '../src/features/assets/pipeline/process-asset';
import { requestLicense, submit } from './support/deals';
import { progressEvents } from './support/events';
import { bytesOf, fileOf } from './support/files';
import { type Person, signUp } from './support/people';
import { statusOf } from './support/requests';
import { useServer } from './support/server';

const server = useServer();
let owner: Person;
beforeAll(async () => {
  owner = await signUp(server);
});

async function flat(background: string) {
  return fileOf(
    await sharp({ create: { width: 700, height: 500, channels: 3, background } })
      .png()
      .toBuffer(),
    'a.png',
  );
}

async function isMarked(url: string | undefined) {
  return (await sharp(await bytesOf(await fetch(url ?? ''))).stats()).channels[0].stdev > 2;
}

it.each(['white', 'black'])('marks every size of a %s picture, and not the file itself', async (colour) => {
  const file = await flat(colour);
  const { previews, watermark, media } = await submit(server, owner, file, { watermark: true });
  expect(watermark).toBe(true);
  for (const url of [previews.sm, previews.md, previews.lg]) expect(await isMarked(url)).toBe(true);
  const { url } = await owner.files.getOwnedMediaLink(media[0].id);
  expect(await bytesOf(await fetch(url))).toEqual(await bytesOf(file));
});

it('stops serving the unmarked picture at once, at links of every age, until it is switched off', async () => {
  const asset = await submit(server, owner, await flat('teal'), { visibility: 'Public' });
  const { id, previews } = asset;
  const licensed = (await requestLicense(await signUp(server), asset)).assets[0].previews.lg;
  expect(await isMarked(previews.lg)).toBe(false);

  await server.worker.stop();
  expect((await owner.assets.set({ id, watermark: true })).previews).toMatchObject({ isBeingMarked: true });
  expect([await statusOf(previews.lg), await statusOf(licensed)]).toEqual([404, 404]);
  await server.settle();
  expect([await isMarked(previews.lg), await isMarked(licensed)]).toEqual([true, true]);
  expect(await progressEvents(server, id)).toBe(1);
  const { id: propertyId } = await owner.properties.create({ name: 'Marked' });
  expect((await owner.assets.set({ id, propertyId })).previews.lg).toBe(`${previews.lg}?marked=true`);
  expect((await owner.properties.get(propertyId)).previews.lg).toBe(`${previews.lg}?marked=true`);

  await owner.assets.set({ id, watermark: false });
  expect(await isMarked(previews.lg)).toBe(false);
});

it('marks a picture whose watermark was switched on while it was being checked', async () => {
  await server.worker.stop();
  const { path } = await owner.files.upload(await flat('navy'));
  const terms = { useCases: ['Games'] };
  const { id } = await owner.assets.set({ type: 'Image', title: 'Late mark', newMedia: [{ path }], terms });
  const { db, storage } = server.services;
  await db('jobs').where({ kind: 'assets.process' }).delete();

  // The watermark's own job runs while the check has only begun, and finds no preview yet.
  async function copyTo(key: string, localFile: string) {
    await owner.assets.set({ id, watermark: true });
    await server.settle();
    await storage.copyTo?.(key, localFile);
  }
  await processAsset.run({ ...server.services, storage: { ...storage, copyTo } }, { assetId: id });
  await server.settle();
  expect(await isMarked((await owner.assets.get(id)).previews.lg)).toBe(true);
});
