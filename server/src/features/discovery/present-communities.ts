import type { Knex } from 'knex';
import type { Schema } from '../../platform/api';
import { groupBy, present } from '../../platform/collections';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { Context } from '../../platform/handler';
import { loadAccounts } from '../accounts/present';
import { loadMedia } from '../assets/load';
import { presentAssetPreviews } from '../assets/present-media';
import { type CommunityKind, type CommunityRow, followedIds, KINDS } from './load-communities';
import { marketplaceAssets } from './marketplace-assets';

const MAX_COUNTED = 1000;
const PREVIEWS = 3;

interface Total {
  id: string;
  total: number;
}

function ownerIdOf(community: CommunityRow): string {
  return 'owner_id' in community ? community.owner_id : community.id;
}

/** The same few queries, however many communities there are. */
export async function presentCommunities(
  context: Context,
  kind: CommunityKind,
  rows: CommunityRow[],
): Promise<Schema<'Community'>[]> {
  if (rows.length === 0) return [];
  const { db, actor } = context;
  const { follows, assetColumn } = KINDS[kind];
  const ids = rows.map(({ id }) => id);

  /** A limit for each community, so that a large one costs no more than a small one. */
  function ofEach(narrow: (assets: Knex.QueryBuilder) => Knex.QueryBuilder): Knex.QueryBuilder {
    const parts = ids.map((id) => db.select('*').from(narrow(marketplaceAssets(db).where(assetColumn, id)).as('part')));
    return db.from(db.unionAll(parts).as('parts'));
  }
  const total = db.raw('count(*) as total');
  const assetTotals = await ofEach((assets) => assets.select(`${assetColumn} as id`).limit(MAX_COUNTED + 1))
    .groupBy('id')
    .select<Total[]>('id', total);
  const newestFirst = ['created_at', 'id'].map((column) => ({ column, order: 'desc' }));
  const newest = await ofEach((assets) => assets.orderBy(newestFirst).limit(PREVIEWS))
    .orderBy(newestFirst)
    .select<AssetRow[]>('*');
  const newestOf = groupBy(newest, (asset) => present(asset[assetColumn], kind));
  const media = await loadMedia(
    db,
    newest.map(({ id }) => id),
  );
  const followerTotals = await db(follows)
    .whereIn('subject_id', ids)
    .groupBy('subject_id')
    .select<Total[]>('subject_id as id', total);
  const followed = await followedIds(context, kind);
  const account = await loadAccounts(db, rows.map(ownerIdOf));

  return rows.map((row) => {
    const owner = account(ownerIdOf(row));
    const totalIn = (totals: Total[]): number => totals.find(({ id }) => id === row.id)?.total ?? 0;
    const isOwn = owner.id === actor.accountId || owner.id === actor.userId;
    return {
      kind,
      id: row.id,
      name: 'name' in row ? row.name : owner.displayName,
      owner,
      assetCount: Math.min(totalIn(assetTotals), MAX_COUNTED),
      assetCountCapped: totalIn(assetTotals) > MAX_COUNTED,
      followerCount: totalIn(followerTotals),
      following: followed.includes(row.id),
      newest: (newestOf.get(row.id) ?? []).map((asset) => ({
        id: asset.id,
        type: asset.type,
        title: asset.title,
        previews: presentAssetPreviews(context, asset, media, true),
      })),
      allowedActions: isOwn || actor.apiKeyId ? [] : ['follow'],
    };
  });
}

export async function presentCommunity(
  context: Context,
  kind: CommunityKind,
  row: CommunityRow,
): Promise<Schema<'Community'>> {
  return present((await presentCommunities(context, kind, [row]))[0], 'community');
}
