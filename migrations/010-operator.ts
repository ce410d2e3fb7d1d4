import type { Knex } from 'knex';
import { createTable } from './builder';

export async function up(db: Knex): Promise<void> {
  await createTable(db, 'daily_counts', (table, column) => {
    column.exact('date', 10);
    column.exact('event', 32);
    column.exact('page', 100);
    column.bigint('total');
    table.primary(['date', 'event', 'page']);
  });
}
