import { randomBytes } from 'node:crypto';
import { mkdir, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLicet } from '@licet/sdk';
import sharp from 'sharp';
import { withMysql } from '../database';
import { type Uploader, withUploader } from '../uploads/uploader';

const BLOCK_BYTES = 1024 * 1024;

/** Runs `work` with a new server and an empty folder. */
export async function withStudio<Result>(
  work: (uploader: Uploader, folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(join(tmpdir(), 'licet-bulk-'));
  try {
    return await withMysql([], (mysql) => withUploader(mysql, 'bulk', (uploader) => work(uploader, folder)));
  } finally {
    await rm(folder, { recursive: true });
  }
}

/** Small pictures with random bytes after their end, so that no two are alike. Answers with their paths in the folder. */
export async function writePictures(folder: string, below: string, count: number, byteSize: number): Promise<string[]> {
  const picture = await sharp({ create: { width: 64, height: 64, channels: 3, background: 'teal' } })
    .jpeg()
    .toBuffer();
  function* content(): Generator<Buffer> {
    yield picture;
    for (let left = byteSize - picture.length; left > 0; left -= BLOCK_BYTES)
      yield randomBytes(Math.min(left, BLOCK_BYTES));
  }
  const files = Array.from({ length: count }, (_, at) =>
    join(below, `set-${Math.floor(at / 100)}`, `picture-${at}.jpg`),
  );
  for (const file of files) {
    await mkdir(dirname(join(folder, file)), { recursive: true });
    await writeFile(join(folder, file), content());
  }
  return files;
}

/** Waits until the server has nothing left to do, so that its jobs do not slow what is timed next. */
export async function untilIdle(uploader: Uploader): Promise<void> {
  const { assets } = createLicet({ baseUrl: uploader.origin, token: await uploader.newToken() });
  while ((await assets.searchOwned({ status: 'Pending', count: 1 })).hits > 0) await sleep(1000);
  for (let before = -Infinity; uploader.serverCpuSeconds() - before > 0.1;) {
    before = uploader.serverCpuSeconds();
    await sleep(1000);
  }
}
