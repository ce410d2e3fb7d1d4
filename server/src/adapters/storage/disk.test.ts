import { mkdtemp, readdir, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { diskStorage } from './disk';

async function open() {
  const folder = await mkdtemp(join(tmpdir(), 'licet-disk-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return { folder, storage: diskStorage(join(folder, 'files'), folder) };
}

it('stores, measures, reads a range and removes, twice if asked', async () => {
  const { storage } = await open();
  await storage.write('originals/a', Readable.from('0123456789'));
  expect(await storage.size('originals/a')).toBe(10);
  expect(await text(await storage.read('originals/a', { start: 2, end: 4 }))).toBe('234');
  await storage.remove('originals/a');
  await storage.remove('originals/a');
  await expect(storage.read('originals/a')).rejects.toThrow('ENOENT');
});

it('leaves nothing of a write that fails at once', async () => {
  const { folder, storage } = await open();
  const content = new Readable({ read: () => void content.destroy(new Error('Cut off')) });
  await expect(storage.write('originals/a', content)).rejects.toThrow('Cut off');
  expect(await readdir(folder)).toEqual([]);
});

it.each(['../a', 'originals/..', 'originals/a/b', '/a', ''])('refuses the key %j', async (key) => {
  await expect((await open()).storage.read(key)).rejects.toThrow('Not a storage key');
});
