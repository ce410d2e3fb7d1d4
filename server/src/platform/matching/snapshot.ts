// The index as a file: a format number, parts that each follow their length, and a CRC-32 of all that.
import {
  closeSync,
  fstatSync,
  openSync,
  readdirSync,
  readSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { crc32 } from 'node:zlib';
import { HOUR } from '../clock';
import { errorCode } from '../error-code';
import { newId } from '../ids';

export const NO_SNAPSHOT = 'There is none yet.';

/** It takes the old one's place only once it is whole. */
export function writeSnapshot(path: string, format: number, parts: ArrayBufferView[]): void {
  removeAbandoned(path);
  const unfinished = `${path}.${newId()}.part`;
  const file = openSync(unfinished, 'wx', 0o600);
  let checksum = 0;
  const write = ({ buffer, byteOffset, byteLength }: ArrayBufferView): void => {
    if (byteLength === 0) return;
    const bytes = new Uint8Array(buffer, byteOffset, byteLength);
    checksum = crc32(bytes, checksum);
    writeFileSync(file, bytes);
  };
  try {
    write(Uint32Array.of(format));
    for (const part of parts) [Uint32Array.of(part.byteLength), part].forEach(write);
    write(Uint32Array.of(checksum));
    renameSync(unfinished, path);
  } finally {
    closeSync(file);
    rmSync(unfinished, { force: true });
  }
}

/** What a killed process left half written. A newer one may be that of another process on the same folder. */
function removeAbandoned(path: string): void {
  for (const name of readdirSync(dirname(path))) {
    if (!name.startsWith(`${basename(path)}.`) || !name.endsWith('.part')) continue;
    const left = join(dirname(path), name);
    const changedAt = statSync(left, { throwIfNoEntry: false })?.mtimeMs;
    if (changedAt !== undefined && changedAt < Date.now() - HOUR) rmSync(left, { force: true });
  }
}

/** `load` takes the parts in turn. Answers why they cannot be used, if that is so. */
export function readSnapshot(
  path: string,
  format: number,
  load: (next: () => ArrayBuffer) => void,
): string | undefined {
  let file: number | undefined;
  try {
    file = openSync(path, 'r');
    return readFrom(file, format, load);
  } catch (error) {
    return errorCode(error) === 'ENOENT' ? NO_SNAPSHOT : String(error);
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

function readFrom(file: number, format: number, load: (next: () => ArrayBuffer) => void): string | undefined {
  let left = fstatSync(file).size;
  let checksum = 0;
  const read = (length: number): ArrayBuffer => {
    if ((left -= length) < 0) throw new Error('It is cut off.');
    const bytes = new Uint8Array(length);
    if (length > 0) checksum = crc32(bytes.subarray(0, readSync(file, bytes)), checksum);
    return bytes.buffer;
  };
  const readNumber = (): number => new Uint32Array(read(4))[0] ?? 0;

  if (readNumber() !== format) return 'It is of another format.';
  load(() => read(readNumber()));
  const expected = checksum;
  return readNumber() === expected && left === 0 ? undefined : 'It is damaged.';
}
