import type { Schema } from '../../platform/api';
import { byId } from '../../platform/collections';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { AssetScoreRow, LikeRow } from '../../platform/database/tables/discovery';
import type { Context, Handler } from '../../platform/handler';
import { type PageRequest, readPage } from '../../platform/pagination';
import { presentAssets } from '../assets/present';
import { followedIds } from './load-communities';
import { inMarketplace, marketplaceAssets } from './marketplace-assets';

const HIGHEST_FIRST = { direction: 'desc', defaultCount: 12 } as const;

export const listPopularAssets: Handler<'listPopularAssets'> = (request) => rank(request, 'popular', request.query);

export const listTrendingAssets: Handler<'listTrendingAssets'> = (request) => rank(request, 'trending', request.query);

export const listLikedAssets: Handler<'listLikedAssets'> = async (request) => {
  const { db, actor, query } = request;
  const likes = db('likes')
    .where({ user_id: actor.userId })
    .where(inMarketplace(db, 'id', 'likes.asset_id'));
  const page = await readPage<LikeRow>(db, likes, { table: 'likes', column: 'created_at', ...HIGHEST_FIRST }, query);
  return {
    ...page,
    results: await presentInOrder(
      request,
      page.results.map((like) => like.asset_id),
    ),
  };
};

export const listFollowedAssets: Handler<'listFollowedAssets'> = async (request) => {
  const { db, query } = request;
  const owners = await followedIds(request, 'owner');
  const properties = await followedIds(request, 'property');
  const assets = marketplaceAssets(db).where((followed) => {
    followed.whereIn('assets.owner_id', owners).orWhereIn('assets.property_id', properties);
  });
  const page = await readPage<AssetRow>(
    db,
    assets,
    { table: 'assets', column: 'published_at', ...HIGHEST_FIRST },
    query,
  );
  return { ...page, results: await presentAssets(request, page.results) };
};

async function rank(
  context: Context,
  column: 'popular' | 'trending',
  query: PageRequest,
): Promise<Schema<'AssetList'>> {
  const { db } = context;
  const scores = db('asset_scores').where(inMarketplace(db, 'id', 'asset_scores.id'));
  const page = await readPage<AssetScoreRow>(db, scores, { table: 'asset_scores', column, ...HIGHEST_FIRST }, query);
  return {
    ...page,
    results: await presentInOrder(
      context,
      page.results.map(({ id }) => id),
    ),
  };
}

/** Filters once more, since an asset can have turned Private after its id was read. */
async function presentInOrder(context: Context, ids: string[]): Promise<Schema<'Asset'>[]> {
  const assets = byId(await marketplaceAssets(context.db).whereIn('assets.id', ids).select<AssetRow[]>('assets.*'));
  return presentAssets(
    context,
    ids.flatMap((id) => assets.get(id) ?? []),
  );
}
