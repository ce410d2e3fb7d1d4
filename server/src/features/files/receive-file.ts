import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import type { Storage } from '../../adapters/storage/storage';
import type { ReceivedFile } from '../../platform/handler';
import { newId } from '../../platform/ids';

export function contentKey(fileId: string): string {
  return `originals/${fileId}`;
}

/** Streams a file into storage, hashing it on the way. Originals are never altered afterwards. */
export async function receiveFile(
  storage: Storage,
  content: AsyncIterable<Buffer>,
  filename: string,
): Promise<ReceivedFile> {
  const id = newId();
  const hash = createHash('sha256');
  let byteSize = 0;
  async function* measured(): AsyncGenerator<Buffer> {
    for await (const chunk of content) {
      hash.update(chunk);
      byteSize += chunk.length;
      yield chunk;
    }
  }
  await storage.write(contentKey(id), Readable.from(measured(), { objectMode: false }));
  return { id, filename, byteSize, sha256: hash.digest('hex') };
}
