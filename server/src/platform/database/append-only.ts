import type { Knex } from 'knex';
import { isAppendOnly, makeAppendOnly } from './dialect';

/** The tables that hold the record, and which of their rows are final. The relay writes each event's position, once. */
const FINAL_ROWS = { audit_entries: 'true', events: 'old.position is not null', statements: 'true' };

export async function unprotectedTables(db: Knex): Promise<string[]> {
  const unprotected: string[] = [];
  for (const table of Object.keys(FINAL_ROWS)) if (!(await isAppendOnly(db, [table]))) unprotected.push(table);
  return unprotected;
}

/** Not a migration, which runs only once: the database's user may get the right to make triggers later. */
export async function protectTables(db: Knex): Promise<void> {
  if (await isAppendOnly(db, Object.keys(FINAL_ROWS))) return;
  for (const [table, isFinal] of Object.entries(FINAL_ROWS)) {
    // An older backup's schema may lack it.
    if (await db.schema.hasTable(table)) await makeAppendOnly(db, table, isFinal);
  }
}
