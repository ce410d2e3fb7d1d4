import type { Knex } from 'knex';
import { isAppendOnly, makeAppendOnly } from './dialect';

/** The tables that the migrations protect, and which of their rows are final. */
const FINAL_ROWS = { audit_entries: 'true', events: 'old.position is not null', statements: 'true' };

export async function unprotectedTables(db: Knex): Promise<string[]> {
  const unprotected: string[] = [];
  for (const table of Object.keys(FINAL_ROWS)) if (!(await isAppendOnly(db, [table]))) unprotected.push(table);
  return unprotected;
}

/** A migration goes on without the triggers that its user may not make, and never runs again. */
export async function makeMissingTriggers(db: Knex): Promise<void> {
  for (const [table, isFinal] of Object.entries(FINAL_ROWS)) await makeAppendOnly(db, table, isFinal);
}
