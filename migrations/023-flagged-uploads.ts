import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'flagged_uploads', (table, column) => {
    column.id('id');
    column.reference('asset_id', 'assets').index();
    column.reference('media_id', 'asset_media');
    column.reference('original_asset_id', 'assets').index();
    column.reference('original_media_id', 'asset_media').index();
    column.document('likeness');
    column.time('created_at');
    column.time('dismissed_at').nullable();
    table.primary(['id']);
    table.unique(['media_id', 'original_asset_id']);
    table.index(['created_at', 'id']);
  });
}
