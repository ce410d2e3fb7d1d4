import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'license_locations', (table, column) => {
    column.id('id');
    column.reference('license_id', 'licenses');
    column.text('url', 2100);
    column.exact('status', 16).index();
    column.document('note');
    column.id('created_by');
    column.time('created_at');
    column.time('accepted_at').nullable();
    column.time('ended_at').nullable();
    column.exact('ended_by', 16).nullable();
    column.document('comment').nullable();
    table.primary(['id']);
    table.index(['license_id', 'created_at', 'id']);
  });
}
