import type { Knex } from 'knex';
import type { Queryable } from './connection';
import { isMysql, readOnce, readPrepared } from './dialect';

const PLACEHOLDER = '$value:';

/** Few, because MySQL keeps each statement on each connection. */
const LIST_SIZES = [1, 4, 16, 64];
export const LONGEST_PREPARED_LIST = Math.max(...LIST_SIZES);

type Named = Record<string, string | number>;
type Marker<Values> = (name: keyof Values & string) => string;

export type PreparedRead<Values, Row> = (db: Queryable, values: Values) => Promise<Row[]>;
export type PreparedListRead<Values, Row> = (db: Queryable, keys: readonly string[], values: Values) => Promise<Row[]>;

const mark = (name: string): string => PLACEHOLDER + name;

function fill({ bindings }: Knex.Sql, valueOf: (name: string) => unknown): unknown[] {
  return bindings.map((bound) =>
    typeof bound === 'string' && bound.startsWith(PLACEHOLDER)
      ? (valueOf(bound.slice(PLACEHOLDER.length)) ?? null)
      : bound,
  );
}

/**
 * A read that runs on most requests. Its SQL is built and parsed once, and its rows are read afresh every time.
 * `build` must give the same query whatever the values, and marks the place of each with `value(name)`.
 * Leave out `limit` and `first`: MySQL can refuse a bound limit.
 */
export function prepareRead<Values extends Named, Row>(
  build: (db: Queryable, value: Marker<Values>) => Knex.QueryBuilder,
): PreparedRead<Values, Row> {
  const built = new Map<boolean, Knex.Sql>();
  return (db, values) => {
    const query = built.get(isMysql(db)) ?? build(db, mark).toSQL();
    built.set(isMysql(db), query);
    return readPrepared<Row>(
      db,
      query.sql,
      fill(query, (name) => values[name]),
    );
  };
}

/** Like `prepareRead`, for a query with `whereIn(column, keys)`. It is one query for any number of keys, and none for none. */
export function prepareListRead<Values extends Named, Row>(
  build: (db: Queryable, keys: string[], value: Marker<Values>) => Knex.QueryBuilder,
): PreparedListRead<Values, Row> {
  const built = new Map<string, Knex.Sql>();
  const buildFor = (db: Queryable, length: number): Knex.Sql =>
    build(
      db,
      Array.from({ length }, (_, index) => mark(String(index))),
      mark,
    ).toSQL();

  return async (db, keys, values) => {
    if (keys.length === 0) return [];
    // A place without a key is null, and matches nothing.
    const valueOf = (name: string): unknown => values[name] ?? keys[Number(name)];
    const size = LIST_SIZES.find((most) => most >= keys.length);
    if (!size) {
      const query = buildFor(db, keys.length);
      return readOnce<Row>(db, query.sql, fill(query, valueOf));
    }
    const shape = `${size} ${String(isMysql(db))}`;
    const query = built.get(shape) ?? buildFor(db, size);
    built.set(shape, query);
    return readPrepared<Row>(db, query.sql, fill(query, valueOf));
  };
}
