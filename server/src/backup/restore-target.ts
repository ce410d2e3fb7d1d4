// What a restore may write into: nothing, or what an earlier attempt left.
import { access } from 'node:fs/promises';
import { join } from 'node:path';
import type { Storage } from '../adapters/storage/storage';
import type { Database, Queryable } from '../platform/database/connection';
import { withMigrationLock } from '../platform/database/dialect';
import { RESTORE_MARKER } from '../platform/database/migrate';
import { listTables, withoutForeignKeys } from '../platform/database/whole-tables';
import { newId } from '../platform/ids';
import { filePath } from './format';

export async function assertFree({ db, description }: Database, storage: Storage, folder: string): Promise<void> {
  const tables = await listTables(db);
  const isRetry = tables.includes(RESTORE_MARKER);
  if (tables.length > 0 && !isRetry) {
    throw new Error(`The database is not empty (${description}), and a restore overwrites nothing. Use a new one.`);
  }
  // Even a retry deletes no file: the settings may by now name a store that is in use.
  for await (const key of storage.keys()) {
    const isOurs =
      isRetry &&
      (await access(join(folder, filePath(key))).then(
        () => true,
        () => false,
      ));
    if (!isOurs) {
      throw new Error(
        `The file store is not empty (${storage.description} has ${key}), and a restore overwrites nothing. Use a new one.`,
      );
    }
  }
}

/** Until `fill` has succeeded, the database bears a mark that keeps every server from starting on it. */
export async function fillMarked(
  db: Queryable,
  recheck: () => Promise<void>,
  fill: () => Promise<void>,
): Promise<void> {
  const attempt = { id: newId() };
  await withMigrationLock(db, async () => {
    await recheck();
    if (!(await db.schema.hasTable(RESTORE_MARKER))) {
      await db.raw('create table ?? (id varchar(64) primary key)', [RESTORE_MARKER]);
    }
    await db(RESTORE_MARKER).delete();
    await db(RESTORE_MARKER).insert(attempt);
    const leftovers = (await listTables(db)).filter((table) => table !== RESTORE_MARKER);
    await withoutForeignKeys(db, async (loose) => {
      for (const table of ['knex_migrations', ...leftovers]) await loose.schema.dropTableIfExists(table);
    });
  });
  await fill();
  if (!(await db(RESTORE_MARKER).where(attempt).delete())) throw new Error('Another restore has taken over.');
  await db.schema.dropTable(RESTORE_MARKER);
}
