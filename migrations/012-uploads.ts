import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'uploads', (table, column) => {
    column.id('id');
    column.reference('account_id', 'accounts').index();
    column.reference('uploaded_by', 'users');
    column.text('filename', 255);
    column.bigint('byte_size');
    column.bigint('received_bytes');
    column.integer('part_count');
    column.exact('status', 16);
    column.exact('join_failure', 32).nullable();
    column.time('expires_at').index();
    table.primary(['id']);
  });

  await createTable(db, 'upload_parts', (table, column) => {
    column.id('id');
    column.reference('upload_id', 'uploads').index();
    column.integer('position').nullable();
    table.primary(['id']);
  });

  await createTable(db, 'upload_holds', (table, column) => {
    column.id('id');
    column.reference('account_id', 'accounts').index();
    column.bigint('byte_size');
    column.time('expires_at').index();
    table.primary(['id']);
  });
}
