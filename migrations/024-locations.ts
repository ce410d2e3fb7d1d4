import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'license_locations', (table, column) => {
    column.id('id');
    column.reference('license_id', 'licenses');
    column.url('url');
    column.exact('status', 16).index();
    column.text('note', 2000);
    column.reference('created_by', 'users');
    column.time('created_at');
    column.time('accepted_at').nullable();
    column.time('ended_at').nullable();
    column.exact('ended_by', 16).nullable();
    column.text('comment', 2000).nullable();
    table.primary(['id']);
    table.index(['license_id', 'created_at', 'id']);
  });
}
