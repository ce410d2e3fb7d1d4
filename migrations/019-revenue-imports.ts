import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'revenue_imports', (table, column) => {
    column.id('id');
    column.reference('project_id', 'projects');
    column.exact('environment', 8);
    column.text('filename', 255);
    column.exact('sha256', 64);
    column.document('counts');
    column.document('totals');
    column.reference('created_by', 'users');
    column.time('created_at');
    table.primary(['id']);
    table.index(['project_id', 'created_at', 'id']);
  });
}
