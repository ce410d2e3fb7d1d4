import { mkdir, readdir, readFile, rm, stat, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { DAY } from './platform/clock';
import { newSecret } from './platform/ids';

export interface DataFolder {
  filesDir: string;
  tempDir: string;
}

export async function prepareDataFolder(dataDir: string): Promise<DataFolder> {
  const folder = { filesDir: join(dataDir, 'files'), tempDir: join(dataDir, 'tmp') };
  try {
    await mkdir(folder.tempDir, { recursive: true, mode: 0o700 });
  } catch (error) {
    const reason = error instanceof Error ? error.message : String(error);
    throw new Error(`Cannot use the data folder (${reason}). Set LICET_DATA_DIR to one that can be written.`, {
      cause: error,
    });
  }
  await removeLeftovers(folder.tempDir);
  return folder;
}

/** Only old ones: another process may be using the same folder. */
async function removeLeftovers(tempDir: string): Promise<void> {
  for (const name of await readdir(tempDir)) {
    const path = join(tempDir, name);
    const info = await stat(path).catch(() => undefined);
    if (info && info.mtimeMs < Date.now() - DAY) await rm(path, { recursive: true, force: true });
  }
}

/** The key that stands in for LICET_SECRET_KEY. It is made on first use. */
export async function storedSecretKey(dataDir: string): Promise<string> {
  const path = join(dataDir, 'secret.key');
  try {
    await writeFile(path, `${newSecret()}\n`, { flag: 'wx', mode: 0o600, flush: true });
  } catch (error) {
    if (!(error instanceof Error && 'code' in error && error.code === 'EEXIST')) throw error;
  }
  return (await readFile(path, 'utf8')).trim();
}
