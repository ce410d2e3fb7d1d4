import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'billing_terms', (table, column) => {
    column.reference('license_id', 'licenses');
    column.integer('added_in');
    column.time('starts_at');
    column.integer('share_bp');
    column.exact('basis', 8);
    column.document('asset_ids').nullable();
    table.primary(['license_id', 'added_in']);
  });

  await createTable(db, 'statements', (table, column) => {
    column.id('id');
    column.reference('license_id', 'licenses');
    column.exact('month', 7);
    column.exact('currency', 3);
    column.exact('reporting', 16);
    column.bigint('events_revision');
    column.document('lines');
    column.bigint('total');
    column.bigint('brought_forward');
    column.bigint('due');
    column.bigint('carried_forward');
    column.text('project_name', 200);
    column.text('licensor_name', 200);
    column.text('licensee_name', 200);
    column.time('issued_at');
    table.primary(['id']);
    table.unique(['license_id', 'month', 'currency']);
  });

  await createTable(db, 'month_confirmations', (table, column) => {
    column.reference('license_id', 'licenses');
    column.exact('month', 7);
    column.reference('confirmed_by', 'users');
    column.time('confirmed_at');
    table.primary(['license_id', 'month']);
  });

  await createTable(db, 'payments', (table, column) => {
    column.id('id');
    column.reference('license_id', 'licenses');
    column.integer('number');
    column.bigint('amount');
    column.exact('currency', 3);
    column.exact('paid_on', 10);
    column.text('reference', 200);
    column.reference('recorded_by', 'users');
    column.time('recorded_at');
    column.reference('reversed_by', 'users').nullable();
    column.time('reversed_at').nullable();
    column.text('reversal_reason', 500).nullable();
    table.primary(['id']);
    table.unique(['license_id', 'number']);
  });
}
