import { createWriteStream } from 'node:fs';
import { chmod, mkdir, open, readdir, rm } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { errorCode } from '../platform/error-code';
import { CHECKSUMS, MANIFEST, type Manifest, SECRET_KEY } from './format';
import { type Bytes, hashing } from './streams';

/** Writes one member and lists its hash. Resolves to its size. */
export type AddMember = (path: string, content: Bytes) => Promise<number>;

/** The list of the files to copy, which may be too long for memory. */
export const TO_COPY = 'to-copy.tmp';

const OURS = ['tables', 'files', SECRET_KEY, TO_COPY, MANIFEST, CHECKSUMS];

/** Fills a new or empty folder. The manifest comes last, so a folder without one is unfinished. */
export async function writeBackup(folder: string, fill: (add: AddMember) => Promise<Manifest>): Promise<Manifest> {
  await claimFolder(folder);
  const checksums = await open(join(folder, CHECKSUMS), 'ax', 0o600);

  const add: AddMember = async (path, content) => {
    const file = join(folder, path);
    let written = { sha256: '', bytes: 0 };
    await mkdir(dirname(file), { recursive: true, mode: 0o700 });
    await pipeline(
      hashing(content, (sha256, bytes) => (written = { sha256, bytes })),
      createWriteStream(file, { flags: 'wx', mode: 0o600, flush: true }),
    );
    await checksums.appendFile(`${written.sha256}  ${path}\n`);
    return written.bytes;
  };

  try {
    const manifest = await fill(add);
    await add(MANIFEST, [`${JSON.stringify(manifest)}\n`]);
    await checksums.sync();
    return manifest;
  } catch (error) {
    for (const name of OURS) await rm(join(folder, name), { recursive: true, force: true, maxRetries: 3 });
    throw error;
  } finally {
    await checksums.close();
  }
}

async function claimFolder(folder: string): Promise<void> {
  const taken = new Error(`${folder} already holds something, and a backup overwrites nothing. Name a new folder.`);
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
  } catch (cause) {
    if (errorCode(cause) === 'EEXIST') throw taken;
    throw new Error(`Cannot make the folder ${folder} (${errorCode(cause)}).`, { cause });
  }
  if ((await readdir(folder)).length > 0) throw taken;
  // A mounted folder may be someone else's. What goes into it is private all the same.
  await chmod(folder, 0o700).catch(() => undefined);
}
