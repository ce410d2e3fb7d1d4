import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import {
  CreateMultipartUploadCommand,
  ListMultipartUploadsCommand,
  ListPartsCommand,
  UploadPartCommand,
} from '@aws-sdk/client-s3';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import { openStorage } from '../../src/adapters/storage/open-storage';
import { StorageUnavailable } from '../../src/adapters/storage/storage';
import { type Environment, readConfig } from '../../src/config';
import { HOUR } from '../../src/platform/clock';
import { type PrivateSeaweedfs, startSeaweedfs } from '../support/seaweedfs';
import { keysOf, storageContract } from '../support/storage-contract';

const MIB = 1024 * 1024;
let store: PrivateSeaweedfs;
beforeAll(async () => {
  store = await startSeaweedfs();
});
afterAll(() => store.remove());

async function open(env: Environment = {}) {
  const storage = await openStorage(readConfig({ ...store.env, S3_PREFIX: `tests/${randomUUID()}`, ...env }, false));
  onTestFinished(() => storage.close?.());
  return storage;
}

async function unfinished() {
  return (await store.client.send(new ListMultipartUploadsCommand({ Bucket: store.env.S3_BUCKET }))).Uploads ?? [];
}

storageContract(open);

it('leaves no parts of the writes that failed', async () => {
  expect(await unfinished()).toEqual([]);
});

it('sends a stream of unknown length in parts, and reads little ahead of what is stored', async () => {
  const storage = await open();
  const block = randomBytes(MIB);
  const hash = createHash('sha256');
  let storedBeforeEnd = 0;
  async function* content() {
    for (let sent = 0; sent < 50; sent++) {
      hash.update(block);
      yield block;
    }
    const [{ Key, UploadId }] = await unfinished();
    const { Parts = [] } = await store.client.send(
      new ListPartsCommand({ Bucket: store.env.S3_BUCKET, Key, UploadId }),
    );
    storedBeforeEnd = Parts.reduce((sum, { Size = 0 }) => sum + Size, 0);
  }
  await storage.write('originals/large', Readable.from(content(), { objectMode: false }));

  expect(storedBeforeEnd).toBeGreaterThanOrEqual(32 * MIB);
  const stored = await buffer(await storage.read('originals/large'));
  expect(createHash('sha256').update(stored).digest('hex')).toBe(hash.digest('hex'));
  const acrossParts = await buffer(await storage.read('originals/large', { start: 8 * MIB - 2, end: 8 * MIB + 1 }));
  expect(acrossParts).toEqual(Buffer.concat([block.subarray(-2), block.subarray(0, 2)]));
});

it('sweeps the parts that a crash left, once they are old, and only its own', async () => {
  const storage = await open({ S3_PREFIX: 'swept' });
  for (const Key of ['swept/originals/a', 'other/originals/a']) {
    const object = { Bucket: store.env.S3_BUCKET, Key };
    const { UploadId } = await store.client.send(new CreateMultipartUploadCommand(object));
    await store.client.send(new UploadPartCommand({ ...object, UploadId, PartNumber: 1, Body: 'a part' }));
  }
  await storage.removeUnfinished?.(Date.now() - HOUR);
  expect(await unfinished()).toHaveLength(2);
  await storage.removeUnfinished?.(Date.now() + HOUR);
  expect((await unfinished()).map(({ Key }) => Key)).toEqual(['other/originals/a']);
});

it('names the setting that is wrong', async () => {
  await expect((await open({ S3_BUCKET: 'missing' })).check()).rejects.toThrow('correct S3_BUCKET');
  await expect((await open({ S3_SECRET_ACCESS_KEY: 'mistyped' })).check()).rejects.toThrow('S3_SECRET_ACCESS_KEY');
});

describe('an outage', () => {
  it('that is silent ends what waits for the store, but not a reader who pauses', async () => {
    const storage = await open();
    await storage.write('originals/a', Readable.from(Buffer.alloc(30 * MIB)));
    const [waiting, paused] = [await storage.read('originals/a'), await storage.read('originals/a')];
    store.freeze(true);
    onTestFinished(() => store.freeze(false));
    await Promise.all([
      expect(buffer(waiting)).rejects.toThrow(StorageUnavailable),
      expect(storage.size('originals/a')).rejects.toThrow(StorageUnavailable),
    ]);
    // Only one caller at a time waits to see whether it is back.
    const trial = storage.size('originals/a');
    await expect(storage.size('originals/a')).rejects.toThrow('silent a moment ago');
    store.freeze(false);
    expect(await trial).toBe(30 * MIB);
    expect((await buffer(paused)).length).toBe(30 * MIB);
  });

  it('is never taken for a missing object', async () => {
    const storage = await open();
    await storage.write('originals/a', Readable.from('kept'));
    await store.stop();
    for (const attempt of [
      () => storage.check(),
      () => storage.read('originals/a'),
      () => storage.size('originals/a'),
      () => storage.remove('originals/a'),
      () => storage.write('originals/b', Readable.from('lost')),
      () => storage.write('originals/b', Readable.from(Buffer.alloc(20 * MIB))),
      () => keysOf(storage),
    ]) {
      await expect(attempt()).rejects.toThrow(StorageUnavailable);
    }
  });
});
