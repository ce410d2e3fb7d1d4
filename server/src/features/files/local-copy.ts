import { createWriteStream } from 'node:fs';
import { rm } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { newId } from '../../platform/ids';
import type { Services } from '../../platform/services';
import { contentKey } from './receive-file';

/** For tools that must seek in a file. Storage gives only streams, and a large file must not be held in memory. */
export async function withLocalCopy<T>(
  { storage, settings }: Services,
  fileId: string,
  use: (path: string) => Promise<T>,
): Promise<T> {
  const path = join(settings.tempDir, newId());
  try {
    const key = contentKey(fileId);
    await (storage.copyTo ? storage.copyTo(key, path) : pipeline(await storage.read(key), createWriteStream(path)));
    return await use(path);
  } finally {
    await rm(path, { force: true });
  }
}
