import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'events', (table, column) => {
    table.bigIncrements('sequence');
    column.id('id');
    column.bigint('position').nullable().unique();
    column.exact('type', 64);
    column.id('subject_id');
    column.id('account_id').nullable();
    column.id('user_id').nullable();
    column.id('api_key_id').nullable();
    column.document('audience');
    column.document('data');
    column.time('created_at');
    table.index(['subject_id', 'sequence']);
  });

  await createTable(db, 'cursors', (table, column) => {
    column.exact('name', 64);
    column.bigint('position');
    table.primary(['name']);
  });

  await createTable(db, 'jobs', (table, column) => {
    column.id('id');
    column.exact('kind', 64);
    column.document('payload');
    column.exact('status', 16);
    column.time('run_at');
    column.integer('attempts');
    column.id('claim').nullable();
    column.exact('merge_key', 160).nullable().unique();
    column.text('outcome', 1000).nullable();
    column.time('created_at');
    column.time('finished_at').nullable();
    table.primary(['id']);
    table.index(['status', 'run_at']);
  });

  await createTable(db, 'schedules', (table, column) => {
    column.exact('kind', 64);
    column.time('next_run_at');
    table.primary(['kind']);
  });

  await createTable(db, 'options', (table, column) => {
    column.exact('name', 64);
    column.document('value');
    table.primary(['name']);
  });
  // Admissions take turns on this row, so it must exist before there is a limit.
  await db('options').insert({ name: 'seatLimit', value: 'null' }).onConflict().ignore();

  await createTable(db, 'signing_keys', (table, column) => {
    column.exact('purpose', 32);
    column.integer('generation');
    column.document('sealed_secret');
    column.time('created_at');
    table.primary(['purpose', 'generation']);
  });

  await createTable(db, 'grant_keys', (table, column) => {
    column.id('id');
    column.integer('generation').unique();
    column.exact('public_key', 64);
    column.document('sealed_private_key').nullable();
    column.time('created_at');
    column.time('retired_at').nullable();
    column.time('withdrawn_at').nullable();
    table.primary(['id']);
  });

  await createTable(db, 'idempotency_keys', (table, column) => {
    column.id('id');
    column.exact('fingerprint', 64);
    column.id('claim');
    column.time('claimed_at').index();
    column.time('applied_at').nullable();
    column.document('sealed_response').nullable();
    table.primary(['id']);
  });
}
