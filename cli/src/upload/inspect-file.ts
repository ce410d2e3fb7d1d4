import { createHash } from 'node:crypto';
import { closeSync, openSync, readSync, statSync } from 'node:fs';
import path from 'node:path';
import type { AssetType, Configuration } from '@licet/sdk';

export interface LocalFile {
  file: string;
  title: string;
  type: AssetType;
  byteSize: number;
  sha256: string;
}

const SHORTEST_TITLE = 3;
const LONGEST_TITLE = 200;

/** Character, Item and Model also take PNG or ZIP files, but a bare file is the plain thing. */
const PLAIN_TYPES: AssetType[] = ['Image', 'Audio', 'Video', 'Dataset'];

/** The name without its extension, or with it if that would be too short for a title. */
export function titleFor(file: string): string {
  const { name, base } = path.parse(file.normalize('NFC'));
  const title = Array.from(name.trim()).length >= SHORTEST_TITLE ? name.trim() : base;
  return Array.from(title).slice(0, LONGEST_TITLE).join('');
}

export function typeFor(file: string, formats: Configuration['assetFormats']): AssetType {
  const extension = path.extname(file).slice(1).toLowerCase();
  const types = formats.filter(({ extensions }) => extensions.includes(extension)).map(({ type }) => type);
  const type = types.find((candidate) => PLAIN_TYPES.includes(candidate)) ?? types[0];
  if (type) return type;
  const accepted = new Set(formats.flatMap(({ extensions }) => extensions));
  throw new Error(`This is not an accepted file type. The server takes ${[...accepted].join(', ')}.`);
}

/** Throws the reason if the server is sure to refuse the file. */
export function inspectFile(file: string, { assetFormats, limits }: Configuration): LocalFile {
  const type = typeFor(file, assetFormats);
  const byteSize = statSync(file).size;
  if (byteSize === 0) throw new Error('The file is empty.');
  if (byteSize > limits.uploadBytes) {
    throw new Error(`The file has ${byteSize} bytes, and the server takes at most ${limits.uploadBytes}.`);
  }
  return { file, title: titleFor(file), type, byteSize, sha256: hashFile(file) };
}

const chunk = Buffer.allocUnsafe(1024 * 1024);

/** Nothing else runs meanwhile, and blocking reads into one buffer spare each small file a stream of its own. */
function hashFile(file: string): string {
  const hash = createHash('sha256');
  const descriptor = openSync(file, 'r');
  try {
    for (let size = readSync(descriptor, chunk); size > 0; size = readSync(descriptor, chunk)) {
      hash.update(chunk.subarray(0, size));
    }
  } finally {
    closeSync(descriptor);
  }
  return hash.digest('hex');
}
