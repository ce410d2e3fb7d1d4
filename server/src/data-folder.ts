import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { errorCode } from './platform/error-code';
import { newSecret } from './platform/ids';
import { removeLeftovers } from './platform/temp-folder';

export interface DataFolder {
  tempDir: string;
}

export async function prepareDataFolder(dataDir: string): Promise<DataFolder> {
  const folder = { tempDir: join(dataDir, 'tmp') };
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

/** The key that stands in for LICET_SECRET_KEY. It is made on first use. */
export async function storedSecretKey(dataDir: string): Promise<string> {
  const path = join(dataDir, 'secret.key');
  try {
    await writeFile(path, `${newSecret()}\n`, { flag: 'wx', mode: 0o600, flush: true });
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
  return (await readFile(path, 'utf8')).trim();
}
