import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'trace_keys', (table, column) => {
    column.id('id');
    column.reference('project_id', 'projects');
    column.exact('environment', 8);
    column.text('name', 100);
    column.text('description', 300);
    column.id('client_id').unique();
    column.exact('secret_hash', 64);
    column.text('secret_preview', 32);
    column.integer('generation');
    column.id('created_by');
    column.time('created_at');
    column.time('last_used_at').nullable();
    table.primary(['id']);
    table.unique(['project_id', 'environment']);
  });

  // Keyed by the sender's id, so a repeat cannot be stored. No foreign keys: this table grows fastest.
  await createTable(db, 'trace_events', (table, column) => {
    column.id('project_id');
    column.exact('environment', 8);
    column.exact('id', 128);
    column.exact('type', 8);
    column.time('occurred_at');
    column.id('asset_id').nullable();
    column.integer('quantity').nullable();
    column.bigint('amount').nullable();
    column.exact('currency', 3).nullable();
    column.text('platform', 60).nullable();
    column.exact('territory', 6).nullable();
    column.text('url', 2000).nullable();
    column.time('received_at');
    table.primary(['project_id', 'environment', 'id']);
  });
}
