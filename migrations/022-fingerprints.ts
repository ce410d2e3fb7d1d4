import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'fingerprints', (table, column) => {
    column.id('id');
    column.reference('media_id', 'asset_media').index();
    column.exact('kind', 16);
    column.integer('format');
    column.bigint('at_ms').nullable();
    column.bytes('lookup');
    column.bytes('detail');
    table.primary(['id']);
    // Lists the ids without reading the rows, which are large.
    table.index(['format', 'id']);
  });
}
