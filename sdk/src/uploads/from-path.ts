import { nodeModules } from '../node';
import type { UploadSource } from '../options';

const PIECE_BYTES = 256 * 1024;

/** A range of a file that is read only as it is sent. A real Blob would hold it, and a copy, until the next collection. */
class FileRange extends Blob {
  constructor(
    override readonly size: number,
    private readonly read: (start: number, end: number) => Promise<Uint8Array<ArrayBuffer>>,
  ) {
    super([]);
  }

  override stream(): ReadableStream<Uint8Array<ArrayBuffer>> {
    let at = 0;
    return new ReadableStream({
      pull: async (controller): Promise<void> => {
        const end = Math.min(at + PIECE_BYTES, this.size);
        controller.enqueue(await this.read(at, end));
        at = end;
        if (at === this.size) controller.close();
      },
    });
  }

  override async arrayBuffer(): Promise<ArrayBuffer> {
    return (await this.read(0, this.size)).buffer;
  }

  override async text(): Promise<string> {
    return new TextDecoder().decode(await this.arrayBuffer());
  }
}

/** In place of `fs.openAsBlob`, which on Node 20 keeps sizes in 32 bits and so cuts short a file of 4 GiB or more. */
export async function pathSource(path: string): Promise<UploadSource> {
  const { fs } = nodeModules();
  const first = await fs.stat(path);
  if (!first.isFile()) throw new TypeError(`${path} is ${first.isDirectory() ? 'a folder, ' : ''}not a file.`);

  async function read(start: number, end: number): Promise<Uint8Array<ArrayBuffer>> {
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
      return filled === bytes.length ? bytes : bytes.slice(0, filled);
    } finally {
      await file.close();
    }
  }

  return {
    size: first.size,
    async slice(start, end): Promise<Blob> {
      // A whole file goes into a form, which takes only a real Blob.
      if (end - start === first.size) return new Blob([await read(start, end)]);
      // A failed read looks like a lost connection. The retry then comes here, and gets the true cause.
      await read(start, start);
      return new FileRange(end - start, (from, to) => read(start + from, start + to));
    },
  };
}
