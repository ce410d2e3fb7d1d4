import type { Knex } from 'knex';
import { unpaddedStrings } from '../server/src/platform/database/dialect';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  const unpadded = await unpaddedStrings(db);

  await createTable(db, 'trace_streams', (table, column) => {
    column.reference('project_id', 'projects');
    column.exact('environment', 8);
    column.bigint('revision');
    column.bigint('magnitude');
    column.integer('unfolded');
    column.document('cuts');
    table.primary(['project_id', 'environment']);
  });

  // Stored in time order, so that part of a day is one short read. No foreign keys: this table grows fastest.
  await createTable(db, 'trace_events', (table, column) => {
    column.id('project_id');
    column.exact('environment', 8);
    table.specificType('id', unpadded(128)).notNullable();
    column.exact('type', 8);
    column.time('occurred_at');
    column.id('asset_id').nullable();
    column.integer('quantity').nullable();
    column.bigint('amount').nullable();
    column.exact('currency', 3).nullable();
    column.exact('platform', 60).nullable();
    column.exact('territory', 6).nullable();
    column.url('url').nullable();
    column.time('received_at');
    column.id('import_id').nullable();
    column.bigint('added_in');
    column.bigint('voided_in').nullable();
    table.primary(['project_id', 'environment', 'occurred_at', 'id']);
    table.unique(['project_id', 'environment', 'id'], { indexName: 'trace_events_by_id' });
  });

  await createTable(db, 'trace_rollups', (table, column) => {
    column.id('project_id');
    column.exact('environment', 8);
    column.exact('grain', 12);
    column.exact('type', 8);
    column.time('starts_at');
    column.id('asset_id');
    column.exact('platform', 60);
    column.exact('territory', 6);
    column.exact('currency', 3);
    column.time('month_starts_at');
    column.bigint('events');
    column.bigint('quantity');
    column.bigint('amount');
    table.primary([
      'project_id',
      'environment',
      'grain',
      'type',
      'starts_at',
      'asset_id',
      'platform',
      'territory',
      'currency',
    ]);
  });

  await createTable(db, 'trace_batch_sums', (table, column) => {
    column.id('project_id');
    column.exact('environment', 8);
    column.exact('type', 8);
    column.bigint('revision');
    column.time('first_day');
    column.time('last_day');
    column.document('sums');
    table.primary(['project_id', 'environment', 'type', 'revision']);
  });

  await createTable(db, 'trace_voids', (table, column) => {
    column.id('id');
    column.reference('project_id', 'projects');
    column.exact('environment', 8);
    column.bigint('revision');
    column.text('reason', 500);
    column.document('selection');
    column.reference('created_by', 'users');
    column.time('created_at');
    table.primary(['id']);
    table.unique(['project_id', 'environment', 'revision']);
  });

  await createTable(db, 'trace_void_totals', (table, column) => {
    column.reference('void_id', 'trace_voids');
    column.id('account_id');
    column.id('project_id');
    column.document('totals');
    table.primary(['void_id', 'account_id']);
  });
}
