import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { isMissingObject, type Storage } from '../../src/adapters/storage/storage';

export async function keysOf(storage: Storage) {
  const keys = [];
  for await (const key of storage.keys()) keys.push(key);
  return keys.sort();
}

/** What every store must do. `open` gives an empty one. */
export function storageContract(open: () => Promise<Storage>) {
  it('stores, measures, reads a range and removes, twice if asked', async () => {
    const storage = await open();
    await storage.check();
    await storage.write('originals/a', Readable.from('0123456789'));
    expect(await storage.size('originals/a')).toBe(10);
    expect(await text(await storage.read('originals/a', { start: 2, end: 4 }))).toBe('234');
    expect(await text(await storage.read('originals/a', { start: 8, end: 99 }))).toBe('89');
    await storage.remove('originals/a');
    await storage.remove('originals/a');
    await expect(storage.read('originals/a')).rejects.toSatisfy(isMissingObject);
    await expect(storage.size('originals/a')).rejects.toSatisfy(isMissingObject);
  });

  it('replaces an object, holds an empty one, and lists them', async () => {
    const storage = await open();
    expect(await keysOf(storage)).toEqual([]);
    await storage.write('originals/a', Readable.from('first'));
    await storage.write('originals/a', Readable.from('second'));
    await storage.write('previews/B-1.webp', Readable.from([]));
    expect(await text(await storage.read('originals/a'))).toBe('second');
    expect(await text(await storage.read('previews/B-1.webp'))).toBe('');
    expect(await keysOf(storage)).toEqual(['originals/a', 'previews/B-1.webp']);
  });

  it.each([0, 1, 20])("fails with the content's own error after %i MiB, and keeps what was there", async (mib) => {
    const storage = await open();
    await storage.write('originals/a', Readable.from('before'));
    const cutOff = new Error('Cut off');
    function* content() {
      for (let sent = 0; sent < mib; sent++) yield Buffer.alloc(1024 * 1024);
      throw cutOff;
    }
    for (const key of ['originals/a', 'originals/b']) {
      await expect(storage.write(key, Readable.from(content(), { objectMode: false }))).rejects.toBe(cutOff);
    }
    expect(await keysOf(storage)).toEqual(['originals/a']);
    expect(await text(await storage.read('originals/a'))).toBe('before');
  });

  it.each(['../a', 'originals/..', 'originals/a/b', '/a', ''])('refuses the key %j', async (key) => {
    await expect((await open()).read(key)).rejects.toThrow('Not a storage key');
  });
}
