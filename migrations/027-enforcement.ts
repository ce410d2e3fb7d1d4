import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'takedowns', (table, column) => {
    column.id('id');
    column.reference('owner_id', 'accounts');
    column.reference('finding_id', 'findings').index();
    column.url('url');
    column.exact('host_key', 64);
    column.document('assets');
    column.document('sender');
    column.document('recipient');
    column.document('text');
    column.id('pdf_id');
    column.bigint('pdf_bytes');
    column.exact('pdf_sha256', 64);
    column.exact('status', 16);
    column.document('steps');
    column.reference('created_by', 'users');
    column.time('created_at');
    table.primary(['id']);
    table.index(['owner_id', 'created_at', 'id']);
    table.index(['owner_id', 'pdf_bytes']);
  });
}
