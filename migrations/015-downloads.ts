import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'prepared_downloads', (table, column) => {
    column.id('id');
    column.reference('account_id', 'accounts').index();
    column.reference('project_id', 'projects');
    column.document('items');
    column.exact('status', 16);
    column.text('failure', 1000).nullable();
    column.text('filename', 255);
    column.integer('file_count');
    column.bigint('total_bytes');
    column.bigint('packed_bytes');
    column.bigint('byte_size').nullable();
    column.exact('sha256', 64).nullable();
    column.time('created_at');
    column.time('expires_at').index();
    table.primary(['id']);
  });
}
