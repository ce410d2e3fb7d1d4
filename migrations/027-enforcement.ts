import type { Knex } from 'knex';
import { createTable, extendTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'takedowns', (table, column) => {
    column.id('id');
    column.reference('owner_id', 'accounts');
    column.reference('finding_id', 'findings').index();
    column.text('url', 2100);
    column.exact('host_key', 64);
    column.document('assets');
    column.document('sender');
    column.document('recipient');
    column.document('text');
    column.id('pdf_id');
    column.integer('pdf_bytes');
    column.exact('pdf_sha256', 64);
    column.exact('status', 16);
    column.document('steps');
    column.id('created_by');
    column.time('created_at');
    table.primary(['id']);
    table.index(['owner_id', 'created_at', 'id']);
    table.index(['owner_id', 'pdf_bytes']);
  });

  await extendTable(db, 'offers', (table, column) => {
    column.id('finding_id').nullable();
    column.text('location', 2100).nullable();
    table.index(['finding_id']);
  });
}
