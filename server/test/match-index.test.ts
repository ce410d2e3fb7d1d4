import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { searchFile } from '../src/features/match/search-file';
import { submit } from './support/deals';
import { fileOf } from './support/files';
import { signUp } from './support/people';
import { painting } from './support/pictures';
import { useServer } from './support/server';

const server = useServer({ env: { LICET_MATCHING: 'on' } });

/** The assets that a mirrored crop of that painting leads to. */
async function foundFor(seed: number) {
  const folder = await mkdtemp(join(tmpdir(), 'licet-copy-'));
  try {
    const copy = sharp(await painting(seed)).extract({ left: 100, top: 60, width: 400, height: 360 });
    await copy.flop().toFile(join(folder, 'copy.jpg'));
    const { matches } = await searchFile(server.services, join(folder, 'copy.jpg'), () => undefined);
    return matches.map(({ assetId }) => assetId);
  } finally {
    await rm(folder, { recursive: true });
  }
}

const register = async (seed: number) =>
  submit(server, await signUp(server), fileOf(await painting(seed), 'painting.jpg'));

const lastLoad = () => server.logs.findLast(({ msg }) => msg === 'The match index is loaded');
const stored = async () => (await server.services.db('fingerprints').pluck('id')).length;

test("a new version's picture takes the place of the old one at once", async () => {
  const owner = await signUp(server);
  const asset = await submit(server, owner, fileOf(await painting(1), 'first.jpg'));
  expect(await foundFor(1)).toEqual([asset.id]);
  expect(await foundFor(2)).toEqual([]);

  const before = await stored();
  const { path } = await owner.files.upload(fileOf(await painting(2), 'second.jpg'));
  await owner.assets.set({ id: asset.id, newMedia: [{ path }], deleteMedia: asset.media?.map(({ id }) => id) });
  await server.settle();
  expect(await foundFor(1)).toEqual([]);
  expect(await foundFor(2)).toEqual([asset.id]);
  expect(await stored()).toBe(before);
});

test('a restart takes the snapshot, mends an old one from the database, and drops a damaged one', async () => {
  const snapshot = join(server.dataDir, 'match-index.bin');
  const first = await register(3);
  expect(await foundFor(3)).toEqual([first.id]);
  await server.restart();
  const old = await readFile(snapshot);
  expect(await foundFor(3)).toEqual([first.id]);
  expect(lastLoad()).toMatchObject({ fromSnapshot: await stored() });

  const second = await register(4);
  const restartWith = async (bytes: Buffer) => {
    await server.stop();
    await writeFile(snapshot, bytes);
    await server.start();
    expect([await foundFor(3), await foundFor(4)]).toEqual([[first.id], [second.id]]);
  };
  await restartWith(old);
  expect(lastLoad()).toMatchObject({ fromSnapshot: (await stored()) - 1 });
  old[old.length - 9] ^= 1;
  await restartWith(old);
  expect(lastLoad()).toMatchObject({ fromSnapshot: 0 });
});

test('files from while matching was off, or in another format, are fingerprinted later', async () => {
  const outdated = await register(5);
  await server.restart({ LICET_MATCHING: 'off' });
  const missed = await register(6);
  await expect(foundFor(6)).rejects.toThrow('switched content matching off');
  const { db } = server.services;
  const files = await db('asset_media').where({ asset_id: outdated.id }).pluck('id');
  await db('asset_media').whereIn('id', files).update({ fingerprint_format: 0 });
  await db('fingerprints').whereIn('media_id', files).update({ format: 0 });
  const before = await stored();

  await server.restart();
  server.advanceClock(3_600_000);
  await server.settle();
  expect([await foundFor(5), await foundFor(6)]).toEqual([[outdated.id], [missed.id]]);
  expect(await stored()).toBe(before + 1);
});
