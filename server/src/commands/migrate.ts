import { unprotectedTables } from '../platform/database/append-only';
import { openMigratedDatabase } from '../runtime';
import { readSettings } from './settings';

export async function migrateDatabase(): Promise<void> {
  const { db, description } = await openMigratedDatabase(readSettings());
  try {
    console.log(`The database is up to date (${description}).`);
    const unprotected = await unprotectedTables(db);
    if (unprotected.length > 0) {
      console.log(`Its user may not make the triggers that protect ${unprotected.join(', ')}; see docs/exports.md.`);
    }
  } finally {
    await db.destroy();
  }
}
