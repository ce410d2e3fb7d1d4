import { PassThrough, Readable } from 'node:stream';
import { ZipFile } from 'yazl';

export interface ZipEntry {
  path: string;
  byteSize: number;
  /** Called when the entry's turn comes, so that one source is open at a time. */
  open(): AsyncIterable<Buffer> | Iterable<Buffer>;
}

/** Entries are stored, since media is compressed already. yazl turns to ZIP64 wherever a size or a count needs it. */
export async function* zipStream(entries: ZipEntry[], mtime: Date): AsyncGenerator<Buffer> {
  const zip = new ZipFile();
  const output = zip.outputStream.pipe(new PassThrough());
  const fail = (error: Error): void => void output.destroy(error);
  let source: Readable | undefined;

  zip.on('error', fail);
  for (const entry of entries) {
    zip.addReadStreamLazy(entry.path, { size: entry.byteSize, compress: false, mtime }, (take) => {
      // yazl does not listen for a source's errors, and would wait for its end forever.
      source = Readable.from(entry.open(), { objectMode: false }).on('error', fail);
      take(null, source);
    });
  }
  zip.end();
  try {
    yield* output;
  } finally {
    source?.destroy();
  }
}
