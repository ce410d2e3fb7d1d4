import type { Knex } from 'knex';
import { assetsOfEnabledOwners, listedAssets } from '../../access/visibility';
import type { QueryOf, Schema } from '../../platform/api';
import type { AccountRow } from '../../platform/database/tables/accounts';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { Context, Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { presentAccount } from '../accounts/present';
import { presentAssets } from '../assets/present';
import { whereAnyUseCase, whereTextMatches } from './search-index';

const SORT_COLUMNS = {
  createdAt: 'created_at',
  publishedAt: 'published_at',
  updatedAt: 'updated_at',
  title: 'title_key',
} as const satisfies Record<Schema<'AssetSortField'>, keyof AssetRow>;

export const searchAssets: Handler<'searchAssets'> = (request) => {
  const assets = request.db('assets').where(listedAssets).where(assetsOfEnabledOwners);
  if (request.query.owner) assets.where({ owner_id: request.query.owner });
  return search(request, assets, request.query);
};

export const searchOwnedAssets: Handler<'searchOwnedAssets'> = (request) => {
  const assets = request.db('assets').where({ owner_id: request.actor.accountId });
  if (request.query.status) assets.where({ status: request.query.status });
  return search(request, assets, request.query);
};

async function search(
  context: Context,
  assets: Knex.QueryBuilder,
  query: QueryOf<'searchAssets'>,
): Promise<Schema<'AssetList'>> {
  const types = [...(query.type ?? []), ...(query.types ?? [])];
  if (types.length > 0) assets.whereIn('assets.type', types);
  if (query.visibility) assets.where('assets.visibility', query.visibility);
  whereAnyUseCase(assets, [...(query.useCase ?? []), ...(query.useCases ?? [])]);
  whereTextMatches(assets, query.search || query.query || '');

  const column = SORT_COLUMNS[query.sortField ?? 'createdAt'];
  const order = { table: 'assets', column, direction: query.sortOrder ?? 'desc', defaultCount: 12 };
  const page = await readPage<AssetRow>(context.db, assets, order, query);
  return { ...page, results: await presentAssets(context, page.results) };
}

export const listAssetOwners: Handler<'listAssetOwners'> = async ({ db, query }) => {
  const owners = db('accounts')
    .whereNull('disabled_at')
    .whereExists(db('assets').whereRaw('assets.owner_id = accounts.id').where(listedAssets));
  if (query.type) owners.where({ type: query.type });
  const order = { table: 'accounts', column: 'name_key', direction: 'asc', defaultCount: 100 } as const;
  const page = await readPage<AccountRow>(db, owners, order, query);
  return { ...page, results: page.results.map((owner) => ({ key: owner.id, ...presentAccount(owner) })) };
};
