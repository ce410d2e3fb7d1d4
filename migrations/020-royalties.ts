import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'billing_terms', (table, column) => {
    column.reference('license_id', 'licenses');
    column.integer('added_in');
    column.time('starts_at');
    column.integer('share_bp');
    column.exact('basis', 8);
    column.document('asset_ids').nullable();
    table.primary(['license_id', 'added_in']);
  });
}
