import { createHash, randomBytes } from 'node:crypto';
import { get } from 'node:http';
import { pipeline } from 'node:stream/promises';
import type { UploadedFile } from '@licet/sdk';
import sharp from 'sharp';
import { withMysql } from '../database';
import type { Benchmark, Figure } from '../figures';
import { type Uploader, withUploader } from './uploader';

const MIB = 1024 * 1024;
export const FULL_SIZE_MIB = 2048;

interface LargeFile {
  size: number;
  sha256: string;
  /** From one whole MiB to another. */
  read: (start?: number, end?: number) => Generator<Buffer<ArrayBuffer>>;
}

type Send = (uploader: Uploader, file: LargeFile) => Promise<Omit<UploadedFile, 'filename'>>;

const ways: Record<string, Send> = {
  multipart: ({ sendForm }, file) => sendForm('large.jpg', file.read()),
  tus: ({ licet }, { size, read }) =>
    licet.files.upload(
      { size, slice: (start: number, end: number) => new Blob([...read(start, end)]) },
      { filename: 'large.jpg' },
    ),
};

/** A picture with random bytes after its end, so that it can be published. Each MiB differs, and none is on disk. */
export async function largeFile(mebibytes: number): Promise<LargeFile> {
  const create = { width: 64, height: 64, channels: 3, background: 'teal' } as const;
  const pool = Buffer.concat([await sharp({ create }).jpeg().toBuffer(), randomBytes(MIB + mebibytes)]);
  const size = mebibytes * MIB;
  function* read(start = 0, end = size): Generator<Buffer<ArrayBuffer>> {
    for (let index = start / MIB; index < end / MIB; index++) yield pool.subarray(index, index + MIB);
  }
  const hash = createHash('sha256');
  for (const block of read()) hash.update(block);
  return { size, sha256: hash.digest('hex'), read };
}

async function download(url: string): Promise<Pick<UploadedFile, 'byteSize' | 'sha256'>> {
  const hash = createHash('sha256');
  let byteSize = 0;
  const response = await new Promise<AsyncIterable<Buffer>>((resolve, reject) => get(url, resolve).on('error', reject));
  await pipeline(response, async (chunks) => {
    for await (const chunk of chunks) {
      hash.update(chunk);
      byteSize += chunk.length;
    }
  });
  return { byteSize, sha256: hash.digest('hex') };
}

async function roundTrip(uploader: Uploader, send: Send, file: LargeFile): Promise<void> {
  const { assets, files } = uploader.licet;
  const stored = await send(uploader, file);
  const newMedia = [{ path: stored.path }];
  const { id } = await assets.set({ type: 'Image', title: 'A large file', newMedia, terms: { useCases: ['Games'] } });
  const { media } = await assets.waitUntilPublished(id);
  const fetched = await download((await files.getOwnedMediaLink(media[0]?.id ?? '')).url);
  for (const { byteSize, sha256 } of [stored, fetched]) {
    if (byteSize !== file.size || sha256 !== file.sha256) throw new Error('The file did not come through unchanged.');
  }
}

async function measure(uploader: Uploader, way: string, send: Send, file: LargeFile): Promise<Figure> {
  // Loads the code that any upload needs, whatever its size.
  await roundTrip(uploader, send, await largeFile(1));
  const [before, cpu, started] = [uploader.serverMegabytes(), uploader.serverCpuSeconds(), performance.now()];
  let peak = before;
  const sampler = setInterval(() => (peak = Math.max(peak, uploader.serverMegabytes())), 20);
  await roundTrip(uploader, send, file).finally(() => clearInterval(sampler));

  const seconds = ((performance.now() - started) / 1000).toFixed(1);
  console.log(`By ${way}: ${seconds} s, with ${(uploader.serverCpuSeconds() - cpu).toFixed(1)} s of server CPU`);
  return {
    name: `Memory growth, ${file.size / MIB} MiB by ${way} and back`,
    value: peak - before,
    unit: 'MB',
    baseline: { name: 'at rest', value: before },
    target: { value: 100 },
  };
}

export const largeUpload: Benchmark = async ({ scale }) => {
  const file = await largeFile(Math.ceil(FULL_SIZE_MIB * scale));
  return withMysql([], async (mysql) => {
    const figures: Figure[] = [];
    // A new server for each, or the second would reuse the memory that the first had grown.
    for (const [way, send] of Object.entries(ways)) {
      figures.push(await withUploader(mysql, way, (uploader) => measure(uploader, way, send, file)));
    }
    return figures;
  });
};
