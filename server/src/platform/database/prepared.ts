import type { Knex } from 'knex';
import type { Queryable } from './connection';
import { isMysql, readPrepared } from './dialect';

export type PreparedRead<Values, Row> = (db: Queryable, values: Values) => Promise<Row[]>;

const PLACEHOLDER = '$value:';

/**
 * A read that runs on most requests. Its SQL is built and parsed once, and its rows are read afresh every time.
 * `build` must give the same query whatever the values, and marks the place of each with `value(name)`.
 * Leave out `limit` and `first`: MySQL can refuse a bound limit.
 */
export function prepareRead<Values extends Record<string, string | number>, Row>(
  build: (db: Queryable, value: (name: keyof Values & string) => string) => Knex.QueryBuilder,
): PreparedRead<Values, Row> {
  const built = new Map<boolean, Knex.Sql>();
  return (db, values) => {
    const query = built.get(isMysql(db)) ?? build(db, (name) => PLACEHOLDER + name).toSQL();
    built.set(isMysql(db), query);
    const bindings = query.bindings.map((bound) =>
      typeof bound === 'string' && bound.startsWith(PLACEHOLDER)
        ? (values[bound.slice(PLACEHOLDER.length)] ?? null)
        : bound,
    );
    return readPrepared<Row>(db, query.sql, bindings);
  };
}
