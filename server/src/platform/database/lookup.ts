import { setImmediate as endOfTurn } from 'node:timers/promises';
import type { Knex } from 'knex';
import type { Queryable } from './connection';
import { type PreparedRead, prepareRead } from './prepared';

export type Lookup<Row> = (db: Queryable, key: string) => Promise<Row | undefined>;

const MAX_KEYS = 32;

type Keyed<Row> = Row & { lookup_key: string };

interface Batch<Row> {
  keys: Set<string>;
  rows: Promise<Keyed<Row>[]>;
}

/**
 * Finds a row by a unique `column`. Lookups made in one turn of the event loop share a query, which spares a busy server
 * most of the round trips that identify callers. Nothing is kept: each query starts after all who share it have asked.
 */
export function prepareLookup<Row>(column: string, build: (db: Queryable) => Knex.QueryBuilder): Lookup<Row> {
  const reads = new Map<number, PreparedRead<Record<string, string>, Keyed<Row>>>();
  const open = new WeakMap<Queryable, Batch<Row>>();

  async function readSoon(db: Queryable, keys: Set<string>): Promise<Keyed<Row>[]> {
    await endOfTurn();
    if (open.get(db)?.keys === keys) open.delete(db);
    // Rounded up, so that a few statements serve every size. A place without a value is null, and matches nothing.
    const size = 2 ** Math.ceil(Math.log2(keys.size));
    const read = reads.get(size) ?? readOf(size);
    reads.set(size, read);
    return read(db, Object.fromEntries([...keys].entries()));
  }

  function readOf(size: number): PreparedRead<Record<string, string>, Keyed<Row>> {
    return prepareRead((db, value) => {
      const places = Array.from({ length: size }, (_, index) => value(String(index)));
      return build(db).select(`${column} as lookup_key`).whereIn(column, places);
    });
  }

  return async (db, key) => {
    let batch = open.get(db);
    if (!batch || batch.keys.size === MAX_KEYS) {
      const keys = new Set<string>();
      batch = { keys, rows: readSoon(db, keys) };
      open.set(db, batch);
    }
    batch.keys.add(key);
    return (await batch.rows).find((row) => row.lookup_key === key);
  };
}
