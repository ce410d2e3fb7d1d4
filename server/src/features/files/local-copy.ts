import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import type { Services } from '../../platform/services';
import { contentKey } from './receive-file';
import { withScratchFile } from './scratch-file';

/** For tools that must seek in a file. Storage gives only streams, and a large file must not be held in memory. */
export function withLocalCopy<T>(services: Services, fileId: string, use: (path: string) => Promise<T>): Promise<T> {
  const { storage } = services;
  const key = contentKey(fileId);
  return withScratchFile(services, async (path) => {
    await (storage.copyTo ? storage.copyTo(key, path) : pipeline(await storage.read(key), createWriteStream(path)));
    return use(path);
  });
}
