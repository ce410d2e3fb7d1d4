import type { Knex } from 'knex';
import { Mendable } from '../mendable';
import { version } from '../package-info';
import { protectTables } from './append-only';
import { withMigrationLock } from './dialect';

type Source = Knex.MigrationSource<unknown>;

/** A restore makes this table first and drops it last. */
export const RESTORE_MARKER = 'unfinished_restore';

/** Applies what the database lacks. Of several processes that start at once, one migrates and the others wait. */
export function migrate(db: Knex, migrationSource: Source): Promise<void> {
  return withMigrationLock(db, async () => {
    await lackingMigrations(db, migrationSource);
    await applyMigrations(db, migrationSource);
    await protectTables(db);
  });
}

/** Only for whoever has the database to themselves. */
export async function applyMigrations(db: Knex, migrationSource: Source): Promise<void> {
  // knex's own lock is a row, which a killed process leaves set.
  if (await db.schema.hasTable('knex_migrations_lock')) await db.migrate.forceFreeMigrationsLock({ migrationSource });
  await db.migrate.latest({ migrationSource });
}

export async function migrationNames(source: Source): Promise<string[]> {
  return (await source.getMigrations([])).map((migration) => source.getMigrationName(migration));
}

export function firstMigrations(source: Source, count: number): Source {
  return { ...source, getMigrations: async () => (await source.getMigrations([])).slice(0, count) };
}

export async function appliedMigrations(db: Knex): Promise<string[]> {
  if (!(await db.schema.hasTable('knex_migrations'))) return [];
  return db<{ name: string }>('knex_migrations').orderBy('id').pluck('name');
}

/** Changes nothing. Throws for a database that this release must not use. */
export async function lackingMigrations(db: Knex, source: Source): Promise<string[]> {
  if (await db.schema.hasTable(RESTORE_MARKER)) {
    throw new Mendable(
      'A restore into this database has not finished.',
      'Wait for it, or run licet-server restore again.',
    );
  }
  const [known, applied] = [await migrationNames(source), await appliedMigrations(db)];
  const unknown = applied.find((name) => !known.includes(name));
  if (unknown) {
    throw new Mendable(
      `The database is from a newer release than Licet ${version}: it has the migration ${unknown}.`,
      'Run that release, or restore a backup from before the upgrade.',
    );
  }
  return known.filter((name) => !applied.includes(name));
}
