import { createHash } from 'node:crypto';
import { StringDecoder } from 'node:string_decoder';

const FILES_AT_ONCE = 4;

export type Bytes = AsyncIterable<Buffer | string> | Iterable<Buffer | string>;

/** Passes the bytes on. If `atEnd` throws, their reader fails instead of ending. */
export async function* hashing(
  content: Bytes,
  atEnd: (sha256: string, bytes: number) => void,
): AsyncGenerator<Buffer | string> {
  const hash = createHash('sha256');
  let bytes = 0;
  for await (const chunk of content) {
    hash.update(chunk);
    bytes += Buffer.byteLength(chunk);
    yield chunk;
  }
  atEnd(hash.digest('hex'), bytes);
}

/** Node's own reader of lines reads ahead without bound, and takes U+2028 in a text for the end of a line. */
export async function* linesOf(content: AsyncIterable<Buffer>): AsyncGenerator<string> {
  const decoder = new StringDecoder();
  let rest = '';
  for await (const chunk of content) {
    const [first = '', ...others] = decoder.write(chunk).split('\n');
    const lines = [rest + first, ...others];
    rest = lines.pop() ?? '';
    yield* lines;
  }
  if (rest) yield rest;
}

/** After a failure it starts no more, and rejects only once the rest have ended, so that a clean-up comes last. */
export async function forEachAtOnce<T>(items: AsyncGenerator<T>, work: (item: T) => Promise<void>): Promise<void> {
  const lanes = Array.from({ length: FILES_AT_ONCE }, async () => {
    for await (const item of items) await work(item);
  });
  await Promise.allSettled(lanes);
  await Promise.all(lanes);
}
