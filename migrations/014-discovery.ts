import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'likes', (table, column) => {
    column.id('id');
    column.reference('user_id', 'users');
    column.reference('asset_id', 'assets').index();
    column.time('created_at');
    table.primary(['id']);
    table.unique(['user_id', 'asset_id']);
    table.index(['user_id', 'created_at', 'id']);
  });

  for (const [name, subjects] of Object.entries({ owner_follows: 'accounts', property_follows: 'properties' })) {
    await createTable(db, name, (table, column) => {
      column.reference('user_id', 'users');
      column.id('subject_id').index();
      column.time('created_at');
      table.primary(['user_id', 'subject_id']);
      table.foreign('subject_id').references('id').inTable(subjects).onDelete('cascade');
    });
  }

  // Without foreign keys, so that the reader of the log that keeps these two never waits for an asset's lock.
  await createTable(db, 'endorsements', (table, column) => {
    column.id('asset_id');
    column.id('account_id').index();
    column.exact('kind', 16);
    column.time('created_at');
    column.time('withdrawn_at').nullable();
    table.primary(['asset_id', 'account_id', 'kind']);
  });

  await createTable(db, 'asset_scores', (table, column) => {
    column.id('id');
    column.integer('popular');
    column.bigint('trending');
    table.primary(['id']);
    table.index(['popular', 'id']);
    table.index(['trending', 'id']);
  });
}
