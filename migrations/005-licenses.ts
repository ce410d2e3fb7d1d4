import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'projects', (table, column) => {
    column.id('id');
    column.reference('owner_id', 'accounts');
    column.text('name', 50);
    column.text('description', 300);
    column.exact('name_key', 100);
    column.exact('description_key', 100);
    column.exact('search_text', 1000);
    column.exact('use_case', 60);
    column.reference('created_by', 'users');
    column.time('created_at');
    column.time('updated_at');
    table.primary(['id']);
    table.index(['owner_id', 'created_at', 'id']);
  });

  await createTable(db, 'project_statuses', (table, column) => {
    column.reference('account_id', 'accounts');
    column.reference('project_id', 'projects').index();
    column.exact('status', 16);
    column.time('updated_at');
    table.primary(['account_id', 'project_id']);
  });

  await createTable(db, 'project_links', (table, column) => {
    column.id('id');
    column.reference('project_id', 'projects').index();
    column.exact('type', 16);
    column.url('url');
    column.text('name', 100);
    column.text('description', 300);
    column.reference('created_by', 'users');
    column.time('created_at');
    column.reference('deleted_by', 'users').nullable();
    column.time('deleted_at').nullable();
    table.primary(['id']);
  });

  await createTable(db, 'licenses', (table, column) => {
    column.id('id');
    column.reference('project_id', 'projects').index();
    column.reference('licensor_id', 'accounts');
    column.reference('licensee_id', 'accounts');
    column.exact('use_case', 60);
    column.document('acted_by');
    column.exact('live_key', 129).nullable().unique();
    column.exact('status', 16);
    column.exact('phase', 16);
    column.exact('review_state', 16);
    column.time('submitted_at').nullable();
    column.integer('revision');
    column.time('terms_accepted_at').nullable();
    column.document('negotiated');
    column.document('last_agreed_terms').nullable();
    column.integer('base_share_bp').nullable();
    column.id('contract_id').nullable();
    column.time('term_starts_at').nullable();
    column.time('expires_at');
    column.time('renews_until').nullable();
    column.time('renewed_at').nullable();
    column.exact('stated_through', 7).nullable();
    column.time('warned_at').nullable();
    column.id('predecessor_id').nullable().unique();
    column.id('successor_id').nullable();
    column.time('ended_at').nullable();
    column.text('end_reason', 2000).nullable();
    column.time('created_at');
    column.time('updated_at');
    table.primary(['id']);
    // With the project and the other party at hand, a list is sorted by their names without reading a license's row.
    table.index(['licensor_id', 'created_at', 'id', 'project_id', 'licensee_id'], 'licenses_by_licensor');
    table.index(['licensee_id', 'created_at', 'id', 'project_id', 'licensor_id'], 'licenses_by_licensee');
    // These, and the indexes of what is undecided, find what waits for a party without reading all of its licenses.
    table.index(['licensor_id', 'review_state']);
    table.index(['licensee_id', 'review_state']);
    table.index(['status', 'expires_at']);
  });

  await createTable(db, 'terms_acceptances', (table, column) => {
    column.reference('license_id', 'licenses');
    column.reference('terms_id', 'terms_of_service').index();
    column.integer('revision');
    column.reference('accepted_by', 'users');
    column.time('accepted_at');
    table.primary(['license_id', 'terms_id', 'revision']);
  });

  await createTable(db, 'license_assets', (table, column) => {
    column.id('id');
    column.reference('license_id', 'licenses').index();
    column.reference('asset_id', 'assets').index();
    column.integer('asset_version');
    column.integer('added_in');
    column.exact('status', 16).index();
    column.document('frozen');
    column.exact('search_text', 400);
    column.reference('accepted_by', 'users');
    column.time('accepted_at');
    column.time('removed_at').nullable();
    table.primary(['id']);
  });

  await createTable(db, 'license_contracts', (table, column) => {
    column.id('id');
    column.reference('license_id', 'licenses').index();
    column.integer('added_in');
    column.reference('file_id', 'files').index();
    column.text('name', 100);
    column.text('notes', 500);
    column.text('document_id', 100).nullable();
    column.exact('schedule_digest', 64).nullable();
    column.text('filename', 255);
    column.bigint('byte_size');
    column.exact('sha256', 64);
    column.id('account_id');
    column.reference('uploaded_by', 'users');
    column.time('created_at');
    column.time('scanned_at').nullable();
    column.time('accepted_at').nullable().index();
    column.time('deleted_at').nullable();
    table.primary(['id']);
  });

  await createTable(db, 'license_reviews', (table, column) => {
    column.id('id');
    column.reference('license_id', 'licenses').index();
    column.integer('added_in');
    column.exact('phase', 16);
    column.exact('outcome', 16);
    column.text('comment', 2000);
    column.document('links');
    column.id('contract_id').nullable();
    column.document('terms').nullable();
    column.reference('reviewed_by', 'users');
    column.time('created_at');
    table.primary(['id']);
  });

  await createTable(db, 'license_amendments', (table, column) => {
    column.id('id');
    column.reference('license_id', 'licenses');
    column.integer('added_in');
    column.exact('kind', 16);
    column.exact('status', 16).index();
    column.exact('party', 16);
    column.text('comment', 2000);
    column.document('changes');
    column.document('deal_before');
    column.document('deal_after');
    column.reference('proposed_by', 'users');
    column.time('created_at');
    column.reference('decided_by', 'users').nullable();
    column.time('decided_at').nullable();
    column.text('decision_comment', 2000).nullable();
    table.primary(['id']);
    table.index(['license_id', 'added_in']);
  });
}
