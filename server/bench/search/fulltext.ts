import { whereFiltered, whereSearchable } from '../../src/features/marketplace/asset-search';
import { readSearch, type SearchQuery } from '../../src/features/marketplace/read-search';
import type { Queryable } from '../../src/platform/database/connection';
import type { AssetRow } from '../../src/platform/database/tables/assets';
import { type Page, readPage } from '../../src/platform/pagination';

const STATEMENT_LIMIT_S = 2;
/** MySQL's number for a statement that ran out of time, and MariaDB's. */
const TIMED_OUT = [3024, 1969];

/** Some of these queries take minutes. Cutting them short can only flatter the baseline. */
export async function withTimeLimit<Result>(
  db: Queryable,
  isMariaDb: boolean,
  work: (db: Queryable) => Promise<Result>,
): Promise<Result> {
  return db.transaction(async (connection) => {
    const limit = isMariaDb
      ? `max_statement_time = ${STATEMENT_LIMIT_S}`
      : `max_execution_time = ${STATEMENT_LIMIT_S * 1000}`;
    await connection.raw(`set session ${limit}`);
    return work(connection);
  });
}

/** The same page and capped count, with a FULLTEXT index in place of the token table. Undefined if it was cut short. */
export async function searchByFulltext(db: Queryable, query: SearchQuery): Promise<Page<AssetRow> | undefined> {
  const search = await readSearch(db, query);
  const assets = db('assets');
  whereSearchable(assets, search);
  whereFiltered(assets, { ...search, clauses: [] });
  if (query.search) {
    const everyWord = query.search.replace(/\S+/g, '+$&*');
    assets.whereRaw('match (title, description, labels) against (? in boolean mode)', [everyWord]);
  }
  assets.where((any) => {
    for (const useCase of query.useCase ?? []) any.orWhere('terms', 'like', `%"${useCase}"%`);
  });
  return readPage<AssetRow>(db, assets, { table: 'assets', ...search.sort, defaultCount: 12 }, query).catch(
    (error: unknown) => {
      if (error instanceof Error && 'errno' in error && TIMED_OUT.includes(Number(error.errno))) return undefined;
      throw error;
    },
  );
}
