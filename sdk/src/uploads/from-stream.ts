import { getConfiguration } from '../../generated/operations';
import { LicetError } from '../errors';
import { hasFileSystem, nodeModules } from '../node';
import type { RequestOptions, Transport, UploadSource, UploadStream } from '../options';
import { pathSource } from './from-path';

/** A longer stream goes to a temporary file. */
const IN_MEMORY_BYTES = 16 * 1024 * 1024;

type Chunks = AsyncGenerator<Uint8Array<ArrayBuffer>>;

/** Reads a stream to its end before `use` sends it: a stream gives its bytes once, and a retry needs them again. */
export async function withStreamSource<Result>(
  transport: Transport,
  stream: UploadStream,
  { signal, timeoutMs, maxRetries, headers }: RequestOptions,
  use: (source: UploadSource) => Promise<Result>,
): Promise<Result> {
  const chunks = readChunks(stream, signal);
  try {
    const head: Uint8Array<ArrayBuffer>[] = [];
    for (let size = 0; size <= IN_MEMORY_BYTES;) {
      const next = await chunks.next();
      if (next.done) return await use(new Blob(head));
      head.push(next.value);
      size += next.value.length;
    }
    const { limits } = await getConfiguration({ signal, timeoutMs, maxRetries, headers, transport });
    const all = limited([head, chunks], limits.uploadBytes);
    return await (hasFileSystem() ? inTemporaryFile(all, use) : use(await toBlob(all)));
  } finally {
    await chunks.return(undefined);
  }
}

async function* readChunks(stream: UploadStream, signal: AbortSignal | null | undefined): Chunks {
  const reader = readerOf(stream);
  let wake = (): void => undefined;
  const onAbort = (): void => wake();
  signal?.addEventListener('abort', onAbort);
  try {
    for (;;) {
      signal?.throwIfAborted();
      // An abort must also end the wait for a stream that has stalled.
      const next = await new Promise<{ done?: boolean; value?: unknown }>((resolve, reject) => {
        wake = () => resolve({ done: true });
        reader.read().then(resolve, reject);
      });
      signal?.throwIfAborted();
      if (next.done) return;
      yield toBytes(next.value);
    }
  } finally {
    signal?.removeEventListener('abort', onAbort);
    // Not awaited: a stalled stream would never answer.
    reader.cancel().catch(() => undefined);
  }
}

interface Reader {
  read(): Promise<{ done?: boolean; value?: unknown }>;
  cancel(): Promise<unknown>;
}

/** Not every browser's streams can be looped over. */
function readerOf(stream: UploadStream): Reader {
  if ('getReader' in stream) return stream.getReader();
  const iterator = stream[Symbol.asyncIterator]();
  return { read: () => iterator.next(), cancel: () => Promise.resolve(iterator.return?.()) };
}

/** A copy, because a stream may use its buffer again. */
function toBytes(chunk: unknown): Uint8Array<ArrayBuffer> {
  if (typeof chunk === 'string') return new TextEncoder().encode(chunk);
  if (ArrayBuffer.isView(chunk)) return new Uint8Array(chunk.buffer, chunk.byteOffset, chunk.byteLength).slice();
  throw new TypeError('The stream gave something that is neither bytes nor text.');
}

async function* limited(parts: (Uint8Array<ArrayBuffer>[] | Chunks)[], limit: number): Chunks {
  let size = 0;
  for (const part of parts) {
    for await (const chunk of part) {
      size += chunk.length;
      if (size > limit) {
        const message = `The stream is over the limit of ${limit.toLocaleString('en-US')} bytes for one file.`;
        throw new LicetError(message, { code: 'too-large' });
      }
      yield chunk;
    }
  }
}

async function inTemporaryFile<Result>(
  chunks: Chunks,
  use: (source: UploadSource) => Promise<Result>,
): Promise<Result> {
  const { fs, os, path } = nodeModules();
  const folder = await fs.mkdtemp(path.join(os.tmpdir(), 'licet-upload-'));
  try {
    const file = path.join(folder, 'content');
    await fs.writeFile(file, chunks);
    return await use(await pathSource(file));
  } finally {
    await fs.rm(folder, { recursive: true, force: true });
  }
}

/** A browser moves large Blobs to its disk by itself. */
async function toBlob(chunks: Chunks): Promise<Blob> {
  const parts: Blob[] = [];
  for await (const chunk of chunks) parts.push(new Blob([chunk]));
  return new Blob(parts);
}
