import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'identities', (table, column) => {
    column.id('id');
    column.reference('user_id', 'users').index();
    column.exact('issuer', 300);
    column.exact('subject', 255);
    column.exact('email', 254);
    column.time('created_at');
    table.primary(['id']);
    table.unique(['issuer', 'subject']);
  });

  await createTable(db, 'authenticators', (table, column) => {
    column.reference('user_id', 'users');
    column.exact('sealed_secret', 255);
    column.bigint('last_step');
    column.time('confirmed_at').nullable();
    table.primary(['user_id']);
  });

  await createTable(db, 'recovery_codes', (table, column) => {
    column.reference('user_id', 'users');
    column.exact('code_hash', 64);
    table.primary(['user_id', 'code_hash']);
  });
}
