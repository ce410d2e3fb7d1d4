import { createHash } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { pipeline } from 'node:stream/promises';
import type { SignedLink } from '@licet/sdk';
import { CliError } from './exit-codes';
import { type OutputOptions, print, printable } from './output';

export interface SaveOptions extends OutputOptions {
  output?: string;
  force?: boolean;
}

/** Streams a signed link to disk. The file gets its name only once it is whole and its hash is right. */
export async function saveFile({ url, filename, byteSize, sha256 }: SignedLink, options: SaveOptions): Promise<void> {
  const file = options.output ?? basename(filename);
  if (!options.force && existsSync(file)) throw new CliError(`${file} exists. Add --force to replace it.`, 'usage');
  const partial = `${file}.${process.pid}.part`;
  try {
    if ((await fetchTo(partial, url)) !== sha256) throw new Error('It arrived damaged.');
    await rename(partial, file);
  } catch (error) {
    await rm(partial, { force: true });
    throw new CliError(`${file} was not saved. ${error instanceof Error ? error.message : String(error)}`);
  }
  print(options, { file, byteSize, sha256 }, () => printable(`Saved ${file}.`));
}

/** Gives the SHA-256 of what it wrote. */
async function fetchTo(file: string, url: string): Promise<string> {
  const response = await fetch(url);
  if (!response.ok || !response.body) {
    const problem: unknown = await response.json().catch(() => undefined);
    const hasMessage = typeof problem === 'object' && problem !== null && 'message' in problem;
    throw new Error(hasMessage ? String(problem.message) : `The server answered ${response.status}.`);
  }
  const hash = createHash('sha256');
  async function* hashed(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    for await (const chunk of chunks) {
      hash.update(chunk);
      yield chunk;
    }
  }
  await pipeline(hashed(response.body), createWriteStream(file));
  return hash.digest('hex');
}
