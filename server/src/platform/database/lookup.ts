import { setImmediate as endOfTurn } from 'node:timers/promises';
import type { Knex } from 'knex';
import type { Queryable } from './connection';
import { LONGEST_PREPARED_LIST, prepareListRead } from './prepared';

export type Lookup<Row> = (db: Queryable, key: string) => Promise<Row | undefined>;
export type Lookups<Row> = (db: Queryable, keys: readonly string[]) => Promise<Row[]>;

interface Batch<Row> {
  keys: Set<string>;
  rows: Promise<Row[]>;
}

/**
 * Finds the rows whose `field` is one of the keys. Lookups made in one turn of the event loop share a query, which spares a
 * busy server most of its round trips. Nothing is kept: each query starts after all who share it have asked.
 * They may get the same objects, so never change a row.
 */
export function prepareLookups<Row>(
  field: keyof Row,
  build: (db: Queryable, keys: string[]) => Knex.QueryBuilder,
): Lookups<Row> {
  const read = prepareListRead<Record<string, never>, Row>(build);
  const open = new WeakMap<Queryable, Batch<Row>>();

  async function readSoon(db: Queryable, keys: Set<string>): Promise<Row[]> {
    await endOfTurn();
    if (open.get(db)?.keys === keys) open.delete(db);
    return read(db, [...keys], {});
  }

  function join(db: Queryable, wanted: Set<string>): Promise<Row[]> {
    let batch = open.get(db);
    if (!batch || batch.keys.size + wanted.size > LONGEST_PREPARED_LIST) {
      const keys = new Set<string>();
      batch = { keys, rows: readSoon(db, keys) };
      open.set(db, batch);
    }
    for (const key of wanted) batch.keys.add(key);
    return batch.rows;
  }

  return async (db, keys) => {
    if (keys.length === 0) return [];
    const wanted = new Set(keys);
    // A transaction has nobody to share with, and holds locks while it waits.
    const rows = await (db.isTransaction ? read(db, [...wanted], {}) : join(db, wanted));
    return rows.filter((row) => wanted.has(String(row[field])));
  };
}

/** Like `prepareLookups`, for one row by a unique `column`. */
export function prepareLookup<Row>(column: string, build: (db: Queryable) => Knex.QueryBuilder): Lookup<Row> {
  const find = prepareLookups<Row & { lookup_key: string }>('lookup_key', (db, keys) =>
    build(db).select(`${column} as lookup_key`).whereIn(column, keys),
  );
  return async (db, key) => (await find(db, [key]))[0];
}
