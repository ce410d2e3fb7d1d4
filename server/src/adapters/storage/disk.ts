import { randomUUID } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { access, constants, copyFile, mkdir, open, readdir, rename, rm, stat, symlink } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { errorCode } from '../../platform/error-code';
import { isKey, splitKey, type Storage, StorageUnavailable } from './storage';

/** Four times Node's own size for reads. Each trip to the disk's threads costs more than the bytes that it moves. */
const BUFFER_BYTES = 256 * 1024;

/** `tempDir` must be on the same disk as `root`: objects are written there and then renamed into place. */
export function diskStorage(root: string, tempDir: string): Storage {
  function pathOf(key: string): string {
    const [kind, name] = splitKey(key);
    // Two letters of the name keep folders small. They are lower-cased to mean the same on every file system.
    return join(root, kind, name.slice(0, 2).toLowerCase(), name);
  }

  return {
    description: root,
    async write(key, content) {
      const target = pathOf(key);
      const partial = join(tempDir, randomUUID());
      const sink = createWriteStream(partial, { flush: true, highWaterMark: BUFFER_BYTES });
      try {
        await pipeline(content, sink);
        await mkdir(dirname(target), { recursive: true });
        await rename(partial, target);
      } catch (error) {
        // After an early failure the file may still be opening, and would appear once it had been removed.
        if (!sink.closed) await new Promise<void>((closed) => sink.once('close', closed));
        await rm(partial, { force: true });
        throw error;
      }
    },
    // Opened first, so that a missing object fails before an answer has begun.
    read: async (key, range) => (await open(pathOf(key))).createReadStream({ ...range, highWaterMark: BUFFER_BYTES }),
    // Objects never change, so a link is as good as a copy. Not every system allows one.
    copyTo: (key, localFile) => symlink(resolve(pathOf(key)), localFile).catch(() => copyFile(pathOf(key), localFile)),
    size: async (key) => (await stat(pathOf(key))).size,
    remove: (key) => rm(pathOf(key), { force: true }),
    async *keys() {
      for (const kind of await namesIn(root)) {
        for (const letters of await namesIn(join(root, kind))) {
          yield* (await namesIn(join(root, kind, letters))).map((name) => `${kind}/${name}`).filter(isKey);
        }
      }
    },
    async check() {
      try {
        await mkdir(root, { recursive: true });
        for (const folder of [root, tempDir]) await access(folder, constants.R_OK | constants.W_OK);
      } catch (cause) {
        throw new StorageUnavailable(`${root} cannot be written (${errorCode(cause)}). Check LICET_DATA_DIR.`, {
          cause,
        });
      }
    },
  };
}

/** Empty for a folder that is not there yet, and for a stray file. */
async function namesIn(folder: string): Promise<string[]> {
  try {
    return await readdir(folder);
  } catch (error) {
    if (['ENOENT', 'ENOTDIR'].includes(errorCode(error))) return [];
    throw error;
  }
}
