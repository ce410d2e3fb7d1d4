import { open } from 'node:fs/promises';
import { fileTypeFromBuffer } from 'file-type';
import { FileRejection } from '../rejection';

/** A file that is read in small pieces, so that its size does not matter. */
export interface Bytes {
  size: number;
  /** Fewer than `length` bytes where the file ends. */
  read(position: number, length: number): Promise<Buffer>;
}

export async function withBytes<T>(path: string, use: (bytes: Bytes) => Promise<T>): Promise<T> {
  const file = await open(path);
  try {
    const { size } = await file.stat();
    return await use({
      size,
      async read(position, length) {
        const buffer = Buffer.alloc(Math.max(0, Math.min(length, size - position)));
        if (buffer.length > 0) await file.read(buffer, 0, buffer.length, position);
        return buffer;
      },
    });
  } catch (error) {
    // A field that lies beyond the end of its structure.
    throw error instanceof RangeError ? damaged() : error;
  } finally {
    await file.close();
  }
}

export async function sniff(bytes: Bytes): Promise<{ mime: string; ext: string } | undefined> {
  // The sniffer throws on some files that end early.
  return fileTypeFromBuffer(await bytes.read(0, 4100)).catch(() => undefined);
}

export async function wrongType(bytes: Bytes, expected: string): Promise<FileRejection> {
  const detected = await sniff(bytes);
  const actual = detected ? `is really a file of type ${detected.ext.toUpperCase()}` : `is not ${expected}`;
  return new FileRejection('file-type', `${actual}, whatever its name says.`);
}

export function damaged(): FileRejection {
  return new FileRejection('unreadable', 'is damaged or cut off. Export it again.');
}
