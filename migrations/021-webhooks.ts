import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'webhooks', (table, column) => {
    column.id('id');
    column.reference('account_id', 'accounts').index();
    column.text('name', 60);
    column.url('url');
    column.document('event_types');
    column.exact('sealed_secret', 255);
    column.exact('previous_sealed_secret', 255).nullable();
    column.time('previous_secret_expires_at').nullable();
    column.time('paused_at').nullable();
    column.time('sending_until').nullable();
    column.time('failing_since').nullable();
    column.time('last_delivered_at').nullable();
    column.time('warned_at').nullable();
    column.reference('created_by', 'users');
    column.time('created_at');
    column.time('updated_at');
    table.primary(['id']);
  });

  await createTable(db, 'webhook_deliveries', (table, column) => {
    column.id('id');
    column.reference('webhook_id', 'webhooks');
    column.id('event_id');
    column.exact('event_type', 64);
    column.bigint('position');
    column.exact('status', 16);
    column.integer('attempts');
    column.time('next_attempt_at').nullable();
    column.time('retrying_since').nullable();
    column.time('created_at');
    column.time('updated_at').index();
    table.primary(['id']);
    table.index(['webhook_id', 'created_at']);
    table.index(['webhook_id', 'status', 'next_attempt_at', 'position'], 'webhook_deliveries_due');
  });

  // Apart, so that listing and rescheduling deliveries does not move their bodies.
  await createTable(db, 'webhook_bodies', (table, column) => {
    column.reference('delivery_id', 'webhook_deliveries');
    column.document('body');
    table.primary(['delivery_id']);
  });

  await createTable(db, 'webhook_attempts', (table, column) => {
    column.reference('delivery_id', 'webhook_deliveries');
    column.integer('number');
    column.url('url');
    column.document('request_headers');
    column.document('answer').nullable();
    column.text('failure', 1000).nullable();
    column.integer('duration_ms');
    column.time('created_at');
    table.primary(['delivery_id', 'number']);
  });
}
