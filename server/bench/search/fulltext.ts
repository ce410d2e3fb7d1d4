import type { AssetRow } from '../../src/platform/database/tables/assets';
import { whereFiltered, whereSearchable } from '../../src/features/marketplace/asset-search';
import { readSearch, type SearchQuery } from '../../src/features/marketplace/read-search';
import type { Queryable } from '../../src/platform/database/connection';
import { type Page, readPage } from '../../src/platform/pagination';

/** The same page and capped count, with a FULLTEXT index in place of the token table. */
export async function searchByFulltext(db: Queryable, query: SearchQuery): Promise<Page<AssetRow>> {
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
  return readPage<AssetRow>(db, assets, { table: 'assets', ...search.sort, defaultCount: 12 }, query);
}
