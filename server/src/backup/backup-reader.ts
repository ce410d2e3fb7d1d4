import { createReadStream } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { z } from 'zod';
import { errorCode } from '../platform/error-code';
import { version } from '../platform/package-info';
import { CHECKSUMS, FORMAT, keyOfFile, MANIFEST, type Manifest, manifestSchema, SECRET_KEY, tablePath } from './format';
import { forEachAtOnce, hashing, linesOf } from './streams';

interface Member {
  path: string;
  sha256: string;
}

/** A backup whose members all had their hashes when it was opened. Each is checked again as it is read. */
export interface Backup {
  manifest: Manifest;
  /** A table or the secret key. */
  read(path: string): AsyncIterable<Buffer | string>;
  files(): AsyncGenerator<{ key: string; content: AsyncIterable<Buffer | string> }>;
}

const damaged = (why: string): Error => new Error(`The backup is damaged: ${why}.`);

export function newerBackup(what: string): Error {
  return new Error(`The backup is from a newer release than Licet ${version}: it has ${what}. Use that release.`);
}

export async function openBackup(folder: string): Promise<Backup> {
  const manifest = await readManifest(folder);
  const named = [MANIFEST, ...manifest.tables.map(({ name }) => tablePath(name))];
  if (manifest.hasSecretKey) named.push(SECRET_KEY);

  const hashes = new Map<string, string>();
  let fileCount = 0;
  await forEachAtOnce(listMembers(folder), async (member) => {
    if (keyOfFile(member.path)) fileCount++;
    else if (named.includes(member.path)) hashes.set(member.path, member.sha256);
    else throw damaged(`${CHECKSUMS} lists ${member.path}, which ${MANIFEST} does not know`);
    await pipeline(readMember(folder, member), new Writable({ write: (_chunk, _encoding, done): void => done() }));
  });
  const unlisted = named.find((path) => !hashes.has(path));
  if (unlisted) throw damaged(`${CHECKSUMS} does not list ${unlisted}`);
  if (fileCount !== manifest.files.count) {
    throw damaged(`${CHECKSUMS} lists ${fileCount} files instead of ${manifest.files.count}`);
  }

  return {
    manifest,
    read: (path) => readMember(folder, { path, sha256: hashes.get(path) ?? '' }),
    async *files() {
      for await (const member of listMembers(folder)) {
        const key = keyOfFile(member.path);
        if (key) yield { key, content: readMember(folder, member) };
      }
    },
  };
}

async function readManifest(folder: string): Promise<Manifest> {
  const names = await readdir(folder).catch((cause: unknown) => {
    throw new Error(`Cannot read the folder ${folder} (${errorCode(cause)}). Name the folder of a backup.`, { cause });
  });
  if (!names.includes(MANIFEST)) {
    const verdict = names.includes(CHECKSUMS) ? 'is a backup that was never finished' : 'is not a backup';
    throw new Error(`${folder} ${verdict}: it has no ${MANIFEST}.`);
  }
  const content = parseJson(await readFile(join(folder, MANIFEST), 'utf8'));
  const format = z.object({ format: z.int() }).safeParse(content).data?.format;
  if (format && format > FORMAT) throw newerBackup(`the format ${format}`);
  const manifest = manifestSchema.safeParse(content).data;
  if (!manifest) throw damaged(`${MANIFEST} cannot be read`);
  if (!names.includes(CHECKSUMS)) throw damaged(`${CHECKSUMS} is missing`);
  return manifest;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

async function* listMembers(folder: string): AsyncGenerator<Member> {
  let number = 0;
  for await (const line of linesOf(createReadStream(join(folder, CHECKSUMS)))) {
    number++;
    const [, sha256, path] = /^([\da-f]{64}) {2}([\w./-]+)$/.exec(line) ?? [];
    if (!sha256 || !path) throw damaged(`line ${number} of ${CHECKSUMS} cannot be read`);
    yield { path, sha256 };
  }
}

async function* readMember(folder: string, { path, sha256 }: Member): AsyncGenerator<Buffer | string> {
  try {
    yield* hashing(createReadStream(join(folder, path), { highWaterMark: 256 * 1024 }), (actual) => {
      if (actual !== sha256) throw damaged(`${path} was changed or cut short`);
    });
  } catch (error) {
    throw errorCode(error) === 'ENOENT' ? damaged(`${path} is missing`) : error;
  }
}
