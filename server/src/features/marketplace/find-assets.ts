import type { Knex } from 'knex';
import { byId } from '../../platform/collections';
import { assetsById } from '../../platform/database/by-id';
import type { Queryable } from '../../platform/database/connection';
import type { AssetRow } from '../../platform/database/tables/assets';
import { countUpTo, MAX_HITS, type Page, type PageRequest, readCursor, writeCursor } from '../../platform/pagination';
import type { AssetSearch, Clause } from './asset-search';
import { type Bounds, chooseLead, countHolders, type Lead } from './choose-lead';
import { assetKey, between, holdersByAge, type Key, assetsInOrder, matchingHolders, type Position } from './sources';

const BOUNDS: Bounds = { stretch: 1500, counted: 10_000, terms: 100 };

interface Wanted {
  after?: Position;
  /** This many are found if they exist, however far apart they lie. */
  least: number;
  /** The rest are found only as far as `Bounds.counted`. */
  most: number;
}

interface Found {
  matches: Position[];
  isAll: boolean;
}

type Counted = Pick<Found, 'matches'> & Pick<Page<never>, 'hits' | 'hitsCapped'>;

/** One page, always full and in exact order. Only `hits` may stop short, and then `hitsCapped` says so. */
export async function findAssets(
  db: Queryable,
  search: AssetSearch,
  request: PageRequest & { count: number },
  bounds = BOUNDS,
): Promise<Page<AssetRow>> {
  const key = assetKey(search.sort);
  const sort = `${key.value} ${key.direction}`;
  const cursor = request.lastId ? readCursor(request.lastId, sort) : undefined;
  const after = cursor && { value: cursor[0], id: cursor[1] };
  const lead = await chooseLead(db, search, bounds);

  const start = after ? 0 : (request.from ?? 0);
  const end = start + request.count;
  const least = end + 1;
  const { matches, hits, hitsCapped } = lead
    ? await findAndCount(db, search, lead, { after, least }, bounds)
    : await browse(db, search, { after, least });

  const ids = matches.slice(start, end).map(({ id }) => id);
  const assets = byId(await assetsById(db, ids));
  const last = matches.length > end ? matches[end - 1] : undefined;
  const next = last ? writeCursor(sort, last.value, last.id) : null;
  return { results: ids.flatMap((id) => assets.get(id) ?? []), hits, hitsCapped, next };
}

/** With no word or filter to lead, nearly every row of the index matches, and the database can count them itself. */
async function browse(db: Queryable, search: AssetSearch, { after, least }: Omit<Wanted, 'most'>): Promise<Counted> {
  const source = assetsInOrder(db, search);
  const { matches } = await read(source.matches, source.key, least, after);
  const byAge = assetsInOrder(db, { ...search, sort: { ...search.sort, column: 'created_at' } });
  const hits = await countUpTo(db, byAge.matches.select('assets.created_at'), MAX_HITS + 1);
  return { matches, hits: Math.min(hits, MAX_HITS), hitsCapped: hits > MAX_HITS };
}

async function findAndCount(
  db: Queryable,
  search: AssetSearch,
  lead: Lead,
  { after, least }: Omit<Wanted, 'most'>,
  bounds: Bounds,
): Promise<Counted> {
  // The index is kept by age, so that is the cheapest order to count in.
  const counting = lead.isRare ? search.sort : { ...search.sort, column: 'created_at' as const };
  const most = Math.max(least, MAX_HITS + 1);
  const counted = await findMatches(db, { ...search, sort: counting }, lead, { least, most }, bounds);

  let { matches } = counted;
  if (after || counting.column !== search.sort.column) {
    const ids = matches.map(({ id }) => id);
    ({ matches } = counted.isAll
      ? await read(db('assets').whereIn('id', ids), assetKey(search.sort), least, after)
      : await findMatches(db, search, lead, { after, least, most: least }, bounds));
  }
  const hitsCapped = !counted.isAll || counted.matches.length > MAX_HITS;
  // A capped count promises that there are more than it says.
  return {
    matches,
    hits: hitsCapped ? Math.min(counted.matches.length - 1, MAX_HITS) : counted.matches.length,
    hitsCapped,
  };
}

/** Reads a list that is in the wanted order, stretch by stretch, unless sorting all of the lead's holders is less work. */
async function findMatches(
  db: Queryable,
  search: AssetSearch,
  lead: Lead,
  { after, least, most }: Wanted,
  bounds: Bounds,
): Promise<Found> {
  const sortHolders = (clause: Clause): Promise<Found> =>
    read(matchingHolders(db, search, clause), assetKey(search.sort), most, after);
  const terms = search.sort.column === 'created_at' ? lead.terms : undefined;
  if (lead.isRare) return sortHolders(lead.clause);

  const source = terms ? holdersByAge(db, search, lead.clause, terms) : assetsInOrder(db, search);
  const matches: Position[] = [];
  for (let from = after, size = bounds.stretch, scanned = 0; ;) {
    const edge = await source.edge(from, size);
    matches.push(...(await read(source.matches, source.key, most - matches.length, from, edge)).matches);
    scanned += size;
    if (matches.length === most) return { matches, isAll: false };
    if (!edge) return { matches, isAll: true };
    if (matches.length >= least && scanned >= (search.catalogue ? bounds.stretch : bounds.counted))
      return { matches, isAll: false };
    from = edge;
    // The rows that would find this many matches, at the rate so far.
    const rowsFor = (wanted: number): number => Math.ceil((scanned * (wanted - matches.length)) / (matches.length + 1));
    size = Math.min(2 * size, bounds.stretch + rowsFor(most));
    if (terms || matches.length >= least) continue;

    const remaining = rowsFor(least);
    if ((await countHolders(db, lead.clause, remaining)) < remaining) return sortHolders(lead.clause);
  }
}

async function read(
  rows: Knex.QueryBuilder,
  key: Key,
  limit: number,
  after?: Position,
  until?: Position,
): Promise<Found> {
  const matches = await between(rows, key, after, until).limit(limit).select<Position[]>();
  return { matches, isAll: matches.length < limit };
}
