import type { Knex } from 'knex';
import { likeLiteral } from '../../platform/database/dialect';
import { sortKey } from '../../platform/text';

/** For owners and properties. */
export function whereNamed(query: Knex.QueryBuilder, search: string | undefined): void {
  if (search) query.whereRaw("name_key like ? escape '!'", [`%${likeLiteral(sortKey(search))}%`]);
}
