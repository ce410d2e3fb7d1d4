import { nodeModules } from '../node';
import type { UploadSource } from '../options';

/** In place of `fs.openAsBlob`, which on Node 20 keeps sizes in 32 bits and so cuts short a file of 4 GiB or more. */
export async function pathSource(path: string): Promise<UploadSource> {
  const { fs } = nodeModules();
  const first = await fs.stat(path);
  if (!first.isFile()) throw new TypeError(`${path} is ${first.isDirectory() ? 'a folder, ' : ''}not a file.`);
  return {
    size: first.size,
    async slice(start, end): Promise<Blob> {
      const file = await fs.open(path);
      try {
        const bytes = new Uint8Array(end - start);
        let filled = 0;
        // A network drive may give less than was asked for.
        while (filled < bytes.length) {
          const { bytesRead } = await file.read(bytes, filled, bytes.length - filled, start + filled);
          if (bytesRead === 0) break;
          filled += bytesRead;
        }
        const { size, mtimeMs } = await file.stat();
        // Otherwise the server would get a mix of two versions.
        if (size !== first.size || mtimeMs !== first.mtimeMs) throw new TypeError(`${path} changed during its upload.`);
        return new Blob([bytes.subarray(0, filled)]);
      } finally {
        await file.close();
      }
    },
  };
}
