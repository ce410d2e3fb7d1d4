import { createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';
import { crc32 } from 'node:zlib';
import { type Entry, openPromise, type ZipFile } from 'yauzl';
import type { Schema } from '../../../../platform/api';
import type { Services } from '../../../../platform/services';
import { truncate } from '../../../../platform/text';
import { withScratchFile } from '../../../files/scratch-file';
import { FileRejection } from '../rejection';
import { assertClean, ENCRYPTED } from '../scan';
import { damaged } from './bytes';
import { nameOf } from './zip-names';

const MIB = 1024 * 1024;
const MAX_ENTRIES = 100_000;
const MAX_DEPTH = 4;
const MAX_RATIO = 200;
const ALWAYS_ALLOWED_BYTES = 64 * MIB;
const MAX_UNPACKED_BYTES = 50 * 1024 * MIB;
/** clamd skips the end of a large file inside an archive, and calls the archive clean. On its own, it says so. */
const SCANNED_ALONE_FROM = MIB / 2;
const LOCAL_HEADER_BYTES = 30;
const SIGNATURE = Buffer.from('PK\x03\x04', 'latin1');

/** What an archive, with every archive inside it, may still unpack to. */
interface Allowance {
  bytes: number;
  entries: number;
}

/** Unpacks everything once without keeping it, to be sure that the archive is what it claims. Answers its files. */
export async function readZip(services: Services, path: string, byteSize: number): Promise<Schema<'ArchiveEntry'>[]> {
  const bytes = Math.min(Math.max(byteSize * MAX_RATIO, ALWAYS_ALLOWED_BYTES), MAX_UNPACKED_BYTES);
  const entries = await checkArchive(services, path, { bytes, entries: MAX_ENTRIES }, 1);
  const files = entries
    .map((entry) => ({ name: nameOf(entry), byteSize: entry.uncompressedSize }))
    .filter(({ name }) => !name.endsWith('/'));
  if (files.length === 0) throw new FileRejection('unreadable', 'holds no files.');
  return files;
}

async function checkArchive(services: Services, path: string, allowance: Allowance, depth: number): Promise<Entry[]> {
  if (depth > MAX_DEPTH) throw bomb(`it holds archives more than ${MAX_DEPTH} deep`);
  const zip = await openPromise(path, { autoClose: false, decodeStrings: false }).catch(blameFile);
  try {
    const entries = await listEntries(zip, allowance).catch(blameFile);
    assertUnpackable(entries, services.scanner !== undefined);
    for (const entry of entries) {
      const { uncompressedSize: size } = entry;
      const isArchive = await verify(zip, entry).catch(blameFile);
      if (services.scanner && size >= SCANNED_ALONE_FROM) {
        await assertClean(services.scanner, await zip.openReadStreamPromise(entry), size, truncate(nameOf(entry), 80));
      }
      if (!isArchive) continue;
      await withScratchFile(services, async (inner) => {
        await pipeline(await zip.openReadStreamPromise(entry), createWriteStream(inner));
        await checkArchive(services, inner, allowance, depth + 1);
      });
    }
    return entries;
  } finally {
    zip.close();
  }
}

async function listEntries(zip: ZipFile, allowance: Allowance): Promise<Entry[]> {
  allowance.entries -= zip.entryCount;
  if (allowance.entries < 0) {
    throw new FileRejection('unreadable', `holds more than ${MAX_ENTRIES.toLocaleString('en-US')} files. Split it up.`);
  }
  const entries: Entry[] = [];
  for await (const entry of zip.eachEntry()) {
    allowance.bytes -= entry.uncompressedSize;
    if (allowance.bytes < 0) throw bomb(`it unpacks to more than ${MAX_RATIO} times its size, or to over 50 GiB`);
    entries.push(entry);
  }
  return entries;
}

function assertUnpackable(entries: Entry[], hasScanner: boolean): void {
  let end = 0;
  for (const entry of [...entries].sort((a, b) => a.relativeOffsetOfLocalHeader - b.relativeOffsetOfLocalHeader)) {
    if (entry.isEncrypted()) throw new FileRejection(hasScanner ? 'malware-scanning' : 'unreadable', ENCRYPTED);
    if (!entry.canDecodeFileData()) {
      throw new FileRejection('unreadable', 'uses a compression that cannot be checked. Pack it again with Deflate.');
    }
    if (entry.relativeOffsetOfLocalHeader < end) throw bomb('its files overlap');
    end = entry.relativeOffsetOfLocalHeader + LOCAL_HEADER_BYTES + entry.compressedSize;
  }
}

/** Answers whether the entry is an archive too. The stream fails at the first byte beyond the stated size. */
async function verify(zip: ZipFile, entry: Entry): Promise<boolean> {
  const content: AsyncIterable<Buffer> = await zip.openReadStreamPromise(entry);
  let checksum = 0;
  let isArchive: boolean | undefined;
  for await (const chunk of content) {
    isArchive ??= chunk.subarray(0, SIGNATURE.length).equals(SIGNATURE);
    checksum = crc32(chunk, checksum);
  }
  if (checksum !== entry.crc32) throw damaged();
  return isArchive ?? false;
}

function bomb(cause: string): FileRejection {
  return new FileRejection('unreadable', `looks like a ZIP bomb: ${cause}.`);
}

/** A failure of our own disk is not the file's fault. */
function blameFile(error: unknown): never {
  if (error instanceof FileRejection || (error instanceof Error && 'syscall' in error)) throw error;
  throw /too many bytes/.test(String(error)) ? bomb('a file in it is larger than it claims') : damaged();
}
