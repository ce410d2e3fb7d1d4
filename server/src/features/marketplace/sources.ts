// The two sorted lists that a search can read: the holders of some tokens, and the whole marketplace or catalogue.
import type { Knex } from 'knex';
import type { Queryable } from '../../platform/database/connection';
import { joinInOrder, throughIndex } from '../../platform/database/dialect';
import { type AssetSearch, type Clause, type Sort, whereCreated, whereFiltered, whereSearchable } from './asset-search';

const LAST_CHARACTER = '\u{10FFFF}';

/** An asset's place in a sort order. */
export interface Position {
  value: string | number;
  id: string;
}

/** The columns that hold a position, and the way they are read. */
export interface Key {
  value: string;
  id: string;
  direction: Sort['direction'];
}

export interface Source {
  key: Key;
  /** The assets that meet the search. */
  matches: Knex.QueryBuilder;
  /** The position about `size` rows on, if the list goes that far. It reads nothing but an index. */
  edge: (after: Position | undefined, size: number) => Promise<Position | undefined>;
}

export function assetKey({ column, direction }: Sort): Key {
  return { value: `assets.${column}`, id: 'assets.id', direction };
}

/** The positions beyond `after`, up to and including `until`, in order. */
export function between(rows: Knex.QueryBuilder, key: Key, after?: Position, until?: Position): Knex.QueryBuilder {
  const query = rows.clone().select({ value: key.value, id: key.id });
  const [on, back] = key.direction === 'asc' ? ['>', '<'] : ['<', '>'];
  // Both databases use the index for this form, and MySQL does not for a comparison of tuples.
  const bound = (sign: string, tie: string, { value, id }: Position): void =>
    void query
      .where(key.value, `${sign}=`, value)
      .whereRaw(`(?? ${sign} ? or ?? ${tie} ?)`, [key.value, value, key.id, id]);
  if (after) bound(on, on, after);
  if (until) bound(back, `${back}=`, until);
  return query.orderBy(key.value, key.direction).orderBy(key.id, key.direction);
}

export function tokenRows(db: Queryable, clause: Clause): Knex.QueryBuilder {
  const rows = db('asset_tokens');
  if ('tokens' in clause) return rows.whereIn('token', clause.tokens);
  const ranges = clause.words.map(([start]) => [start, start + LAST_CHARACTER]);
  return rows.whereRaw(`(${ranges.map(() => 'token >= ? and token < ?').join(' or ')})`, ranges.flat());
}

/** A word's rows are those of its first part, so its other parts are still to be checked. */
function isMetByItsRows(clause: Clause): boolean {
  return 'tokens' in clause || clause.words.every((word) => word.length === 1);
}

/** The matches among the holders of `lead`. `rows` are its rows in the index. */
export function matchingHolders(
  db: Queryable,
  search: AssetSearch,
  lead: Clause,
  rows = tokenRows(db, lead),
): Knex.QueryBuilder {
  const clauses = search.clauses.filter((clause) => clause !== lead || !isMetByItsRows(lead));
  const query = rows.clone().distinct();
  if (!search.catalogue) query.where('asset_tokens.audience', 'all');
  if (search.types) query.whereIn('asset_tokens.type', search.types);
  whereCreated(query, 'asset_tokens', search);
  if (clauses.length > 0) query.joinRaw(joinInOrder(db, 'asset_index', 'asset_index.asset_id = asset_tokens.asset_id'));
  query.joinRaw(joinInOrder(db, 'assets', 'assets.id = asset_tokens.asset_id'));
  whereSearchable(query, search);
  whereFiltered(query, { ...search, clauses });
  return query;
}

/** The holders of `lead` by age. Each of its `terms` is a sorted list, and the densest sets the edge. */
export function holdersByAge(db: Queryable, search: AssetSearch, lead: Clause, terms: string[]): Source {
  const { direction } = search.sort;
  const key = { value: 'asset_tokens.created_at', id: 'asset_tokens.asset_id', direction };

  async function edge(after: Position | undefined, size: number): Promise<Position | undefined> {
    const rows = between(db('asset_tokens'), key, after)
      .limit(1)
      .offset(size - 1);
    whereCreated(rows, 'asset_tokens', search);
    const edges = terms.map((token) => db.select('*').from(rows.clone().where({ token }).as('edge')));
    const nearest: Knex.QueryBuilder = db.unionAll(edges).orderBy('value', direction).orderBy('id', direction);
    return (await nearest.limit(1).select<Position[]>())[0];
  }
  return { key, edge, matches: matchingHolders(db, search, lead, tokenRows(db, { tokens: terms })) };
}

/** Walks the sort's index. With clauses, it reads an asset's own row only once they are met. */
export function assetsInOrder(db: Queryable, search: AssetSearch): Source {
  const { column, direction } = search.sort;
  const hasClauses = search.clauses.length > 0;
  const walked = hasClauses ? 'listed' : 'assets';
  const key = { value: `${walked}.${column}`, id: `${walked}.id`, direction };
  const index = `assets_${search.catalogue ? 'owned' : 'listed'}_by_${column}`;
  const table = `assets as ${walked}`;
  // An external id has a unique index of its own.
  const listed = db.from(search.externalId === undefined ? throughIndex(db, table, index) : db.raw('??', [table]));
  if (search.catalogue) listed.where(`${walked}.owner_id`, search.catalogue.ownerId);
  else listed.where({ [`${walked}.visibility`]: 'Public', [`${walked}.status`]: 'Published' });

  const matches = listed.clone();
  if (hasClauses) {
    whereCreated(matches, walked, search);
    matches.joinRaw(joinInOrder(db, 'asset_index', 'asset_index.asset_id = listed.id'));
    matches.joinRaw(joinInOrder(db, 'assets', 'assets.id = listed.id'));
  }
  whereSearchable(matches, search);
  whereFiltered(matches, search);

  async function edge(after: Position | undefined, size: number): Promise<Position | undefined> {
    const rows = between(listed, key, after).offset(size - 1);
    if (column === 'created_at') whereCreated(rows, walked, search);
    return rows.first<Position | undefined>();
  }
  return { key, edge, matches };
}
