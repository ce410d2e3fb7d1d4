import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'findings', (table, column) => {
    column.id('id');
    column.reference('owner_id', 'accounts');
    column.url('url').nullable();
    column.exact('place_key', 64).index();
    column.text('title', 200);
    column.document('search_text').collate('utf8mb4_bin');
    column.exact('platforms', 200);
    column.exact('source', 16);
    column.exact('status', 16);
    column.bigint('impressions');
    column.document('evidence').nullable();
    column.bigint('stored_bytes');
    column.document('override').nullable();
    column.time('first_seen_at');
    column.time('last_seen_at');
    column.time('created_at');
    column.time('updated_at');
    table.primary(['id']);
    table.index(['owner_id', 'status', 'first_seen_at', 'id']);
    table.index(['owner_id', 'stored_bytes']);
  });

  await createTable(db, 'finding_assets', (table, column) => {
    column.reference('finding_id', 'findings');
    column.reference('asset_id', 'assets').index();
    column.exact('place_key', 64);
    column.text('title', 200);
    column.integer('score').nullable();
    column.document('likeness').nullable();
    table.primary(['finding_id', 'asset_id']);
    // One asset at one place is one finding.
    table.unique(['place_key', 'asset_id']);
  });
}
