import { Readable } from 'node:stream';
import { migrationSource } from '../../../migrations';
import { openStorage } from '../adapters/storage/open-storage';
import type { Storage } from '../adapters/storage/storage';
import type { Config } from '../config';
import { prepareDataFolder, storedSecretKey } from '../data-folder';
import { protectTables } from '../platform/database/append-only';
import { openDatabase, type Queryable } from '../platform/database/connection';
import { applyMigrations, firstMigrations, migrationNames, RESTORE_MARKER } from '../platform/database/migrate';
import { type Cell, insertRows, listTables, withoutForeignKeys } from '../platform/database/whole-tables';
import { reasonOf } from '../platform/safe-errors';
import { type Backup, newerBackup, openBackup } from './backup-reader';
import { type Manifest, type Table, tablePath } from './format';
import { assertFree, fillMarked } from './restore-target';
import { planKeys, type RestoredKeys } from './restored-keys';
import { forEachAtOnce } from './streams';
import { readRows } from './table-file';

/** Under SQLite's 32,766 values in a statement, and MariaDB's 16 MiB in a packet. */
const BATCH = { cells: 20_000, length: 1024 * 1024 };

export interface RestoreResult {
  manifest: Manifest;
  database: string;
  files: string;
  isResealed: boolean;
  /** Tables that were in the backed-up database, and that no migration makes. */
  skipped: string[];
}

/** Reads all of a backup, and throws unless this release can restore it. */
export async function checkBackup(folder: string): Promise<Backup> {
  const backup = await openBackup(folder);
  const known = await migrationNames(migrationSource);
  const unknown = backup.manifest.migrations.find((name, at) => name !== known[at]);
  if (unknown) throw newerBackup(`the migration ${unknown}`);
  return backup;
}

export async function restoreBackup(config: Config, folder: string): Promise<RestoreResult> {
  const backup = await checkBackup(folder);
  const keys = await planKeys(config, backup);
  await prepareDataFolder(config.LICET_DATA_DIR);
  const database = await openDatabase(config.DATABASE_URL, config.LICET_DATA_DIR);
  let storage: Storage | undefined;
  try {
    const store = (storage = await openStorage(config));
    await store.check();
    let skipped: string[] = [];
    const fill = async (): Promise<void> => {
      if (keys.toStore) await storedSecretKey(config.LICET_DATA_DIR, keys.toStore);
      skipped = await restoreTables(database.db, backup, keys);
      await forEachAtOnce(backup.files(), ({ key, content }) =>
        store.write(key, Readable.from(content, { objectMode: false })),
      );
    };
    await fillMarked(
      database.db,
      () => assertFree(database, store, folder),
      () => fill().catch(unfinished),
    );
    const places = { database: database.description, files: store.description };
    return { manifest: backup.manifest, ...places, isResealed: keys.reseal !== undefined, skipped };
  } finally {
    storage?.close?.();
    await database.db.destroy();
  }
}

function unfinished(cause: unknown): never {
  throw new Error(`${reasonOf(cause)}\nThe restore is unfinished. Mend that and run it again.`, { cause });
}

/** The rows go into the schema that they came from, and later migrations then change them as in any upgrade. */
async function restoreTables(db: Queryable, backup: Backup, keys: RestoredKeys): Promise<string[]> {
  const { migrations, tables } = backup.manifest;
  await applyMigrations(db, firstMigrations(migrationSource, migrations.length));
  const names = (await listTables(db)).filter((name) => name !== RESTORE_MARKER);
  for (const name of names) {
    const table = tables.find((candidate) => candidate.name === name);
    if (!table) throw new Error(`The backup lacks the table ${name}.`);
    await restoreTable(db, backup, table, keys).catch((cause: unknown) => {
      throw new Error(`Cannot restore the table ${name}: ${reasonOf(cause)}`, { cause });
    });
  }
  await protectTables(db);
  await applyMigrations(db, migrationSource);
  await protectTables(db);
  return tables.map(({ name }) => name).filter((name) => !names.includes(name));
}

async function restoreTable(db: Queryable, backup: Backup, table: Table, { reseal }: RestoredKeys): Promise<void> {
  const { name, columns } = table;
  // What a migration seeded is in the backup too, as it has been changed since.
  if ((await countRows(db, name)) > 0) await withoutForeignKeys(db, (loose) => loose(name).delete());

  let batch: Cell[][] = [];
  let length = 0;
  const flush = async (): Promise<void> => {
    if (batch.length > 0) await withoutForeignKeys(db, (loose) => insertRows(loose, name, columns, batch));
    [batch, length] = [[], 0];
  };
  for await (const [cells, rowLength] of readRows(backup.read(tablePath(name)))) {
    if (length + rowLength > BATCH.length || batch.length * columns.length >= BATCH.cells) await flush();
    batch.push(reseal?.(table, cells) ?? cells);
    length += rowLength;
  }
  await flush();

  const rows = await countRows(db, name);
  if (rows !== table.rows) throw new Error(`it has ${rows} rows instead of ${table.rows}.`);
}

async function countRows(db: Queryable, table: string): Promise<number> {
  return (await db(table).first<{ total: number }>(db.raw('count(*) as total'))).total;
}
