import { byId, present, unique } from '../../platform/collections';
import type { Handler } from '../../platform/handler';
import { findAsset } from './load';
import { presentAsset, presentAssets } from './present';

export const getAsset: Handler<'getAsset'> = async (request) =>
  presentAsset(request, await findAsset(request, request.path.id));

export const lookupAssets: Handler<'lookupAssets'> = async (request) => {
  const { db, actor, body } = request;
  const holders = await db('asset_media')
    .join('assets', 'assets.id', 'asset_media.asset_id')
    .whereIn('sha256', body.sha256)
    .where('assets.owner_id', actor.accountId)
    .where('asset_media.type', 'Source')
    .whereNull('removal_asked_at')
    .orderBy([
      { column: 'assets.created_at', order: 'desc' },
      { column: 'assets.id', order: 'desc' },
    ])
    .select<{ sha256: string; asset_id: string }[]>('sha256', 'asset_id');
  // Later entries win, so each hash keeps its oldest asset.
  const oldest = new Map(holders.map((holder) => [holder.sha256, holder.asset_id]));
  const assets = byId(await presentAssets(request, await db('assets').whereIn('id', unique(oldest.values()))));
  return { results: [...oldest].map(([sha256, id]) => ({ sha256, asset: present(assets.get(id), 'asset') })) };
};
