// The count is written past saveAsset: a like is no edit, and the search index holds nothing of it.
import { recordEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { Problem } from '../../platform/problems';
import { limitRate } from '../../platform/rate-limits';
import { transact } from '../../platform/transaction';
import { findAsset, lockAsset, lockAssets } from '../assets/load';
import { presentAsset } from '../assets/present';
import { lockOpenAccount } from './erase';

export const likeAsset: Handler<'likeAsset'> = async (request) => {
  await limitRate(request, [['likeOrFollow', request.actor.userId]]);
  return transact(request, async (change) => {
    const { db, actor, path, now } = change;
    await lockOpenAccount(change);
    const asset = await presentAsset(change, await lockAsset(change, path.id));
    if (asset.liked) return asset;
    if (!asset.allowedActions.includes('like')) {
      throw new Problem('wrong-state', `"${asset.title}" is not in the marketplace, so it cannot be liked.`);
    }

    await db('likes').insert({ id: newId(), user_id: actor.userId, asset_id: asset.id, created_at: now });
    await db('assets').where({ id: asset.id }).increment('like_count');
    await recordEvent(change, { type: 'asset.liked', subjectId: asset.id, audience: [], data: {} });
    return { ...asset, liked: true, likes: asset.likes + 1 };
  });
};

export const unlikeAsset: Handler<'unlikeAsset'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path } = change;
    await lockOpenAccount(change);
    await lockAssets(change, [path.id]);
    const removed = await db('likes').where({ user_id: actor.userId, asset_id: path.id }).delete();
    if (removed === 0) {
      // A like can be taken back from an asset that is now hidden. Without one, that asset is not found.
      await findAsset(change, path.id);
      return;
    }
    await db('assets').where({ id: path.id }).decrement('like_count');
    await recordEvent(change, { type: 'asset.unliked', subjectId: path.id, audience: [], data: {} });
  });
