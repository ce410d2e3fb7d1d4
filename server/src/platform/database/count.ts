import type { Knex } from 'knex';

export async function countRows(rows: Knex.QueryBuilder): Promise<number> {
  const [counted] = await rows.clone().count<{ total: number }[]>({ total: '*' });
  return counted?.total ?? 0;
}
