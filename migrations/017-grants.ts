import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'holds', (table, column) => {
    column.id('id');
    column.reference('asset_id', 'assets');
    column.text('name', 200);
    column.document('use_cases');
    column.document('scope');
    column.exact('starts_on', 10);
    column.exact('ends_on', 10).nullable();
    column.reference('created_by', 'users');
    column.time('created_at');
    column.time('updated_at');
    table.primary(['id']);
    table.index(['asset_id', 'starts_on', 'id']);
  });

  await createTable(db, 'offers', (table, column) => {
    column.id('id');
    column.reference('licensor_id', 'accounts');
    column.reference('licensee_id', 'accounts').nullable();
    column.exact('token_hash', 64).nullable().unique();
    column.exact('status', 16);
    column.text('message', 2000);
    column.document('terms').nullable();
    column.id('finding_id').nullable().index();
    column.url('location').nullable();
    column.reference('created_by', 'users');
    column.time('created_at');
    column.time('expires_at').nullable();
    column.time('ended_at').nullable();
    column.text('end_comment', 2000).nullable();
    table.primary(['id']);
    table.index(['licensor_id', 'created_at', 'id']);
    table.index(['licensee_id', 'created_at', 'id']);
  });

  await createTable(db, 'offer_assets', (table, column) => {
    column.reference('offer_id', 'offers');
    column.reference('asset_id', 'assets').index();
    column.integer('position');
    column.time('dropped_at').nullable();
    table.primary(['offer_id', 'asset_id']);
  });

  await createTable(db, 'offer_licenses', (table, column) => {
    column.reference('offer_id', 'offers');
    column.reference('license_id', 'licenses').index();
    column.time('created_at');
    table.primary(['offer_id', 'license_id']);
  });

  await createTable(db, 'derivative_approvals', (table, column) => {
    column.id('id');
    column.reference('asset_id', 'assets');
    column.reference('parent_id', 'assets').index();
    column.integer('attempt');
    column.reference('license_id', 'licenses').index();
    column.text('title', 200);
    column.text('parent_title', 200);
    column.reference('licensor_id', 'accounts');
    column.reference('licensee_id', 'accounts');
    column.exact('status', 16).index();
    column.text('message', 2000);
    column.reference('requested_by', 'users');
    column.time('created_at');
    column.integer('reviewed_version').nullable();
    column.reference('decided_by', 'users').nullable();
    column.time('decided_at').nullable();
    column.text('comment', 2000).nullable();
    table.primary(['id']);
    table.unique(['asset_id', 'attempt']);
    table.index(['licensor_id', 'created_at', 'id']);
    table.index(['licensee_id', 'created_at', 'id']);
  });
}
