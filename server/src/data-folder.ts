import { existsSync } from 'node:fs';
import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { Config } from './config';
import { type Database, openDatabase, sqliteFile } from './platform/database/connection';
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
export async function storedSecretKey(dataDir: string, firstKey: string = newSecret()): Promise<string> {
  const path = keyFile(dataDir);
  try {
    await writeFile(path, `${firstKey}\n`, { flag: 'wx', mode: 0o600, flush: true });
  } catch (error) {
    if (errorCode(error) !== 'EEXIST') throw error;
  }
  return readKey(path);
}

/** The key that a start would use, unless it would have to make one. */
export async function findSecretKey({ LICET_SECRET_KEY, LICET_DATA_DIR }: Config): Promise<string | undefined> {
  const path = keyFile(LICET_DATA_DIR);
  if (LICET_SECRET_KEY || !existsSync(path)) return LICET_SECRET_KEY;
  return readKey(path);
}

async function readKey(path: string): Promise<string> {
  const key = (await readFile(path, 'utf8')).trim();
  if (!key) throw new Error(`${path} is empty. Put the secret key back into it, or remove it.`);
  return key;
}

export function keyFile(dataDir: string): string {
  return join(dataDir, 'secret.key');
}

export function lacksDatabaseFile({ DATABASE_URL, LICET_DATA_DIR }: Config): boolean {
  return !DATABASE_URL && !existsSync(sqliteFile(LICET_DATA_DIR));
}

/** Opening a SQLite database that is not there would make one. */
export async function openExistingDatabase(config: Config): Promise<Database> {
  if (lacksDatabaseFile(config)) {
    throw new Error(`There is no database in ${config.LICET_DATA_DIR}. Set LICET_DATA_DIR or DATABASE_URL.`);
  }
  return openDatabase(config.DATABASE_URL, config.LICET_DATA_DIR);
}
