import type { Knex } from 'knex';
import { withMigrationLock } from './dialect';

/** Applies what the database lacks. Of several processes that start at once, one migrates and the others wait. */
export function migrate(db: Knex, migrationSource: Knex.MigrationSource<unknown>): Promise<void> {
  return withMigrationLock(db, async () => {
    // knex's own lock is a row, which a killed process leaves set.
    if (await db.schema.hasTable('knex_migrations_lock')) await db.migrate.forceFreeMigrationsLock({ migrationSource });
    await db.migrate.latest({ migrationSource });
  });
}
