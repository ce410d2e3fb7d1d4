import { createReadStream, createWriteStream } from 'node:fs';
import { rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { migrationSource } from '../../../migrations';
import { openStorage } from '../adapters/storage/open-storage';
import { isMissingObject, type Storage } from '../adapters/storage/storage';
import type { Config } from '../config';
import { findSecretKey, openExistingDatabase, prepareDataFolder } from '../data-folder';
import { isBackupHold, withBackupHold } from '../features/files/backup-hold';
import { contentKey } from '../features/files/receive-file';
import { iso, systemClock } from '../platform/clock';
import type { Queryable } from '../platform/database/connection';
import { appliedMigrations, lackingMigrations } from '../platform/database/migrate';
import { listColumns, listTables, readPages, withSnapshot } from '../platform/database/whole-tables';
import { assertKeyOpens } from '../platform/keyring';
import { version } from '../platform/package-info';
import { type AddMember, TO_COPY, writeBackup } from './backup-writer';
import { encodeRow, filePath, FORMAT, type Manifest, SECRET_KEY, type Table, tablePath } from './format';
import { forEachAtOnce, linesOf } from './streams';
import { compress, readRows } from './table-file';

export interface BackupOptions {
  /** A key from the environment is otherwise left out: it was put there to keep it off the disk. */
  includeSecretKey?: boolean;
}

export interface BackupResult {
  manifest: Manifest;
  /** Uploads that the database names, and that the store did not have whole. */
  lacking: { count: number; example?: string };
}

/** It migrates nothing, and can run beside any number of servers and workers. */
export async function createBackup(config: Config, folder: string, options: BackupOptions = {}): Promise<BackupResult> {
  const { db, description } = await openExistingDatabase(config);
  let storage: Storage | undefined;
  try {
    await lackingMigrations(db, migrationSource);
    if ((await appliedMigrations(db)).length === 0) throw new Error(`The database is empty (${description}).`);
    const secretKey = await findSecretKey(config);
    await assertKeyOpens(db, secretKey);
    const includedKey = config.LICET_SECRET_KEY && !options.includeSecretKey ? undefined : secretKey;
    await prepareDataFolder(config.LICET_DATA_DIR);
    const store = (storage = await openStorage(config));

    const manifest = await writeBackup(folder, (add) =>
      withBackupHold({ db, clock: systemClock }, async () => {
        const toCopy = join(folder, TO_COPY);
        const snapshot = await copyDatabase(config, add, () => listFiles(store, toCopy));
        const files = await copyFiles(store, toCopy, add);
        if (includedKey) await add(SECRET_KEY, [`${includedKey}\n`]);
        return { format: FORMAT, release: version, ...snapshot, files, hasSecretKey: includedKey !== undefined };
      }),
    );
    return { manifest, lacking: await findLackingUploads(folder, manifest) };
  } finally {
    storage?.close?.();
    await db.destroy();
  }
}

async function copyDatabase(
  config: Config,
  add: AddMember,
  onSnapshot: () => Promise<void>,
): Promise<Pick<Manifest, 'createdAt' | 'migrations' | 'tables'>> {
  // A connection of its own, since the hold is renewed meanwhile.
  const { db } = await openExistingDatabase(config);
  try {
    return await withSnapshot(db, async (snapshot) => {
      const migrations = await appliedMigrations(snapshot);
      const createdAt = iso(systemClock.now());
      // Bytes are stored before the row that counts on them, so a list made now has all that the snapshot needs.
      await onSnapshot();
      const tables: Table[] = [];
      for (const name of await listTables(snapshot)) tables.push(await copyTable(snapshot, name, add));
      return { createdAt, migrations, tables };
    });
  } finally {
    await db.destroy();
  }
}

async function copyTable(db: Queryable, name: string, add: AddMember): Promise<Table> {
  const columns = await listColumns(db, name);
  if (![name, ...columns].every((word) => /^\w+$/.test(word))) {
    throw new Error(`The table ${name} is not Licet's. Move it to another database.`);
  }
  let rows = 0;
  async function* lines(): AsyncGenerator<string> {
    for await (const page of readPages(db, name, columns)) {
      const kept = name === 'options' ? page.filter((row) => !isBackupHold(row.name)) : page;
      rows += kept.length;
      yield kept.map((row) => encodeRow(columns.map((column) => row[column]))).join('');
    }
  }
  await add(tablePath(name), compress(lines()));
  return { name, columns, rows };
}

function listFiles(storage: Storage, list: string): Promise<void> {
  async function* lines(): AsyncGenerator<string> {
    for await (const key of storage.keys()) yield `${key}\n`;
  }
  return pipeline(lines(), createWriteStream(list, { mode: 0o600 }));
}

async function copyFiles(storage: Storage, list: string, add: AddMember): Promise<Manifest['files']> {
  const files = { count: 0, bytes: 0 };
  await forEachAtOnce(linesOf(createReadStream(list)), async (key) => {
    // What goes despite the hold is needed by nothing, such as an upload that failed.
    const content = await storage.read(key).catch((error: unknown) => {
      if (!isMissingObject(error)) throw error;
    });
    if (!content) return;
    const bytes = await add(filePath(key), content).finally(() => content.destroy());
    files.count++;
    files.bytes += bytes;
  });
  await rm(list);
  return files;
}

/** Settings that lead to the wrong store would otherwise give a backup that only looks whole. */
async function findLackingUploads(folder: string, { tables }: Manifest): Promise<BackupResult['lacking']> {
  const lacking: BackupResult['lacking'] = { count: 0 };
  const columns = tables.find(({ name }) => name === 'files')?.columns;
  if (!columns) return lacking;
  await forEachAtOnce(readRows(createReadStream(join(folder, tablePath('files')))), async ([cells]) => {
    const cell = (column: string): unknown => cells[columns.indexOf(column)];
    if (cell('used_at') === null || cell('erased_at') !== null) return;
    const key = contentKey(String(cell('id')));
    const copy = await stat(join(folder, filePath(key))).catch(() => undefined);
    if (copy?.size === cell('byte_size')) return;
    lacking.count++;
    lacking.example = key;
  });
  return lacking;
}
