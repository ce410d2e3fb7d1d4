import { open } from 'node:fs/promises';
import type { UploadSource } from '@licet/sdk';

/** In place of `fs.openAsBlob`, which on Node 20 keeps sizes in 32 bits and so cuts short a file of 4 GiB or more. */
export function fileSource(path: string, size: number): UploadSource {
  return {
    size,
    async slice(start, end): Promise<Blob> {
      const file = await open(path);
      try {
        const { buffer, bytesRead } = await file.read(Buffer.allocUnsafe(end - start), 0, end - start, start);
        return new Blob([buffer.subarray(0, bytesRead)]);
      } finally {
        await file.close();
      }
    },
  };
}
