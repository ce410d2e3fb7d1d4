import { mkdtemp, readdir, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { expect, it, onTestFinished } from 'vitest';
import { storageContract } from '../../../test/support/storage-contract';
import { diskStorage } from './disk';

async function open() {
  const folder = await mkdtemp(join(tmpdir(), 'licet-disk-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return { folder, storage: diskStorage(join(folder, 'files'), folder) };
}

storageContract(async () => (await open()).storage);

it('leaves nothing of a write that fails at once', async () => {
  const { folder, storage } = await open();
  const content = new Readable({ read: () => void content.destroy(new Error('Cut off')) });
  await expect(storage.write('originals/a', content)).rejects.toThrow('Cut off');
  expect(await readdir(folder)).toEqual([]);
});

it('fails its check when the folder cannot be made', async () => {
  const { folder, storage } = await open();
  await writeFile(join(folder, 'files'), '');
  await expect(storage.check()).rejects.toThrow('Check LICET_DATA_DIR');
});
