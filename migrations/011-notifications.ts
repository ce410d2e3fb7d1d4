import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'feed_entries', (table, column) => {
    column.id('account_id');
    column.bigint('position').index();
    column.exact('topic', 32);
    column.exact('type', 64);
    column.id('subject_id');
    table.primary(['account_id', 'position']);
  });

  await createTable(db, 'notifications', (table, column) => {
    column.id('id');
    column.reference('user_id', 'users');
    column.reference('account_id', 'accounts');
    column.exact('kind', 32);
    column.id('subject_id');
    column.exact('series', 128).nullable();
    column.integer('count');
    column.document('wording');
    column.bigint('position');
    column.time('created_at');
    column.time('read_at').nullable().index();
    column.time('mail_asked_at').nullable();
    table.primary(['id']);
    table.index(['user_id', 'position']);
    table.index(['user_id', 'read_at', 'kind']);
  });

  await createTable(db, 'notification_preferences', (table, column) => {
    column.reference('user_id', 'users');
    column.exact('kind', 32);
    column.exact('delivery', 16);
    table.primary(['user_id', 'kind']);
  });
}
