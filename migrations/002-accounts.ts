import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'accounts', (table, column) => {
    column.id('id');
    column.exact('type', 16);
    column.text('username', 40).nullable();
    column.exact('username_key', 40).nullable().unique();
    column.text('display_name', 80);
    column.exact('name_key', 100);
    column.id('logo_id').nullable().unique();
    column.time('created_at');
    column.text('disabled_reason', 500).nullable();
    column.time('disabled_at').nullable().index();
    column.time('closed_at').nullable();
    table.primary(['id']);
  });

  await createTable(db, 'users', (table, column) => {
    column.reference('id', 'accounts');
    column.exact('email', 254).unique();
    column.exact('password_hash', 255).nullable();
    column.time('email_verified_at').nullable();
    column.exact('role', 16).nullable();
    table.primary(['id']);
  });

  await createTable(db, 'memberships', (table, column) => {
    column.reference('user_id', 'users');
    column.reference('organization_id', 'accounts').index();
    column.exact('role', 16);
    column.time('created_at');
    table.primary(['user_id']);
  });

  await createTable(db, 'sessions', (table, column) => {
    column.id('id');
    column.reference('user_id', 'users').index();
    column.id('account_id').nullable();
    column.exact('refresh_hash', 64);
    column.text('device', 100);
    column.text('address', 64);
    column.time('created_at');
    column.time('refreshed_at');
    column.time('expires_at').index();
    table.primary(['id']);
  });

  await createTable(db, 'mail_tokens', (table, column) => {
    column.id('id');
    column.exact('purpose', 16);
    column.id('subject_id').index();
    column.exact('email', 254);
    column.exact('secret_hash', 64).nullable().unique();
    column.time('expires_at').index();
    table.primary(['id']);
  });

  await createTable(db, 'invites', (table, column) => {
    column.id('id');
    column.exact('email', 254).index();
    column.reference('organization_id', 'accounts').nullable().index();
    column.exact('role', 16).nullable();
    column.reference('invited_by', 'users');
    column.time('created_at');
    column.time('expires_at');
    table.primary(['id']);
  });

  await createTable(db, 'waitlist', (table, column) => {
    column.id('id');
    column.exact('email', 254).unique();
    column.time('created_at').index();
    table.primary(['id']);
  });
}
