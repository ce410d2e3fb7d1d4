import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'watches', (table, column) => {
    column.id('id');
    column.reference('owner_id', 'accounts');
    column.url('url');
    column.exact('url_key', 64);
    column.exact('kind', 16).nullable();
    column.exact('frequency', 16);
    column.time('paused_at').nullable();
    column.time('next_check_at').index();
    column.time('checked_at').nullable();
    column.exact('problem_code', 32).nullable();
    column.text('problem', 600).nullable();
    column.time('created_at');
    table.primary(['id']);
    table.unique(['owner_id', 'url_key']);
  });

  await createTable(db, 'watched_pages', (table, column) => {
    column.reference('watch_id', 'watches');
    column.exact('page_key', 64);
    column.url('url');
    column.url('place_url').nullable();
    column.text('title', 200).nullable();
    column.exact('stamp', 64);
    column.integer('turn').nullable();
    column.time('checked_at').nullable();
    column.integer('copies');
    column.document('cleared').nullable();
    column.exact('problem_code', 32).nullable();
    column.text('problem', 600).nullable();
    table.primary(['watch_id', 'page_key']);
    table.index(['watch_id', 'turn']);
  });
}
