import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'api_keys', (table, column) => {
    column.id('id');
    column.reference('account_id', 'accounts').index();
    column.text('name', 60);
    column.exact('prefix', 16);
    column.exact('secret_hash', 64).unique();
    column.document('scopes');
    column.reference('created_by', 'users');
    column.time('created_at');
    column.time('expires_at').nullable();
    column.time('last_used_at').nullable();
    column.time('revoked_at').nullable();
    table.primary(['id']);
  });
}
