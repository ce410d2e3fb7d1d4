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
    column.time('secret_created_at');
    column.integer('generation');
    column.reference('created_by', 'users');
    column.time('created_at');
    column.time('last_used_at').nullable();
    column.time('disabled_at').nullable();
    table.primary(['id']);
    table.unique(['project_id', 'environment']);
  });
}
