import type { Knex } from 'knex';
import { z } from 'zod';
import type { Queryable } from './database/connection';
import { invalidParameter } from './problems';
import { isStorable } from './text';

export const MAX_HITS = 1000;

export interface PageRequest {
  count?: number;
  lastId?: string;
  from?: number;
}

export interface Order<Row> {
  table: string;
  /** Never null. Rows that share its value are ordered by id, so each appears exactly once. */
  column: keyof Row & string;
  direction: 'asc' | 'desc';
  defaultCount?: number;
}

export interface Page<Item> {
  results: Item[];
  hits: number;
  hitsCapped: boolean;
  next: string | null;
}

const storable = z.string().refine(isStorable);
const cursorSchema = z.tuple([z.string(), z.union([storable, z.int()]), storable]);

/** One page of `matching`, a query on `order.table` that has its filters and nothing else. */
export async function readPage<Row extends { id: string }>(
  db: Queryable,
  matching: Knex.QueryBuilder,
  order: Order<Row>,
  request: PageRequest,
): Promise<Page<Row>> {
  const count = request.count ?? order.defaultCount ?? 20;
  const column = `${order.table}.${order.column}`;
  const id = `${order.table}.id`;
  const sort = `${column} ${order.direction}`;

  const query = matching
    .clone()
    .orderBy(column, order.direction)
    .orderBy(id, order.direction)
    .limit(count + 1);
  if (request.lastId) {
    const [value, lastId] = readCursor(request.lastId, sort);
    const beyond = order.direction === 'asc' ? '>' : '<';
    // MySQL uses the index for this form, and not for a comparison of tuples.
    query.where((after) => {
      after.where(column, beyond, value).orWhere((tie) => {
        tie.where(column, value).where(id, beyond, lastId);
      });
    });
  } else if (request.from) {
    query.offset(request.from);
  }

  const rows: Row[] = await query.select<never[]>(`${order.table}.*`);
  const results = rows.slice(0, count);
  const last = rows.length > count ? results.at(-1) : undefined;
  const hits = await countUpTo(db, matching.clone().select(id), MAX_HITS + 1);
  return {
    results,
    hits: Math.min(hits, MAX_HITS),
    hitsCapped: hits > MAX_HITS,
    next: last ? writeCursor(sort, last[order.column], last.id) : null,
  };
}

export function wholeList<Item>(results: Item[]): Page<Item> {
  return { results, hits: results.length, hitsCapped: false, next: null };
}

export async function countUpTo(db: Queryable, rows: Knex.QueryBuilder, limit: number): Promise<number> {
  const { total } = await db.from(rows.limit(limit).as('capped')).first<{ total: number }>(db.raw('count(*) as total'));
  return total;
}

export function writeCursor(sort: string, value: unknown, id: string): string {
  return Buffer.from(JSON.stringify([sort, value, id])).toString('base64url');
}

export function readCursor(cursor: string, sort: string): [value: string | number, id: string] {
  try {
    const [cursorSort, value, id] = cursorSchema.parse(JSON.parse(Buffer.from(cursor, 'base64url').toString()));
    if (cursorSort === sort) return [value, id];
  } catch {
    // Reported below, like a cursor from another list.
  }
  throw invalidParameter('lastId', 'lastId must be the `next` value of the page before, in the same sort order.');
}
