import type { Knex } from 'knex';
import { makeAppendOnly } from '../server/src/platform/database/dialect';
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
  await makeAppendOnly(db, 'statements');

  await createTable(db, 'month_confirmations', (table, column) => {
    column.reference('license_id', 'licenses');
    column.exact('month', 7);
    column.id('confirmed_by');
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
    column.id('recorded_by');
    column.time('recorded_at');
    column.id('reversed_by').nullable();
    column.time('reversed_at').nullable();
    column.text('reversal_reason', 500).nullable();
    table.primary(['id']);
    table.unique(['license_id', 'number']);
  });
}
