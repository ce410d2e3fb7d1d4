import { createHash } from 'node:crypto';
import { open } from 'node:fs/promises';
import { fileTypeFromBuffer } from 'file-type';
import { tooLarge } from './fetch-bounded';

const SNIFFED_BYTES = 4100;

export interface Download {
  /** By its bytes. Text has none, so neither has a page. */
  type: { mime: string; ext: string } | undefined;
  sha256: string;
  byteSize: number;
}

/** Writes to a new file. Text has a limit of its own, since it will be parsed in memory. */
export async function download(
  body: AsyncIterable<Buffer> | Buffer[],
  path: string,
  maxTextBytes: number,
): Promise<Download> {
  const hash = createHash('sha256');
  let head = Buffer.alloc(0);
  let byteSize = 0;
  const file = await open(path, 'wx');
  try {
    for await (const chunk of body) {
      if (head.length < SNIFFED_BYTES) head = Buffer.concat([head, chunk]).subarray(0, SNIFFED_BYTES);
      const passesTextLimit = byteSize <= maxTextBytes && byteSize + chunk.length > maxTextBytes;
      if (passesTextLimit && !(await typeOf(head))) throw tooLarge(maxTextBytes);
      byteSize += chunk.length;
      hash.update(chunk);
      await file.writeFile(chunk);
    }
  } finally {
    await file.close();
  }
  return { type: await typeOf(head), sha256: hash.digest('hex'), byteSize };
}

async function typeOf(head: Buffer): Promise<Download['type']> {
  // The sniffer takes the byte-order mark of UTF-16 for the start of an MPEG frame.
  if (head[0] === 0xff && head[1] === 0xfe) return undefined;
  const type = await fileTypeFromBuffer(head).catch(() => undefined);
  return type?.ext === 'xml' ? undefined : type;
}
