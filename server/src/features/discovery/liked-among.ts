import type { Context } from '../../platform/handler';

/** Likes are a person's own, so an API key does not show its maker's. */
export async function likedAmong({ db, actor }: Context, assetIds: string[]): Promise<Set<string>> {
  if (actor.apiKeyId || assetIds.length === 0) return new Set();
  return new Set(await db('likes').where({ user_id: actor.userId }).whereIn('asset_id', assetIds).pluck('asset_id'));
}
