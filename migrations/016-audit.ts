import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'audit_entries', (table, column) => {
    column.id('trail_id');
    column.bigint('number');
    column.bigint('position');
    column.id('event_id');
    column.exact('type', 64);
    column.id('subject_id');
    column.id('account_id').nullable();
    column.id('user_id').nullable();
    column.id('api_key_id').nullable();
    column.time('created_at');
    column.exact('data_hash', 64);
    column.exact('hash', 64);
    column.exact('seal', 64);
    table.primary(['trail_id', 'number']);
  });
}
