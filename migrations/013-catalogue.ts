import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'terms_presets', (table, column) => {
    column.id('id');
    column.reference('owner_id', 'accounts');
    column.text('name', 60);
    column.exact('name_key', 100);
    column.document('terms');
    column.time('created_at');
    table.primary(['id']);
    table.unique(['owner_id', 'name_key']);
  });

  await createTable(db, 'terms_defaults', (table, column) => {
    column.reference('account_id', 'accounts');
    column.document('terms');
    column.time('updated_at');
    table.primary(['account_id']);
  });
}
