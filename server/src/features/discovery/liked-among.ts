import { prepareListRead } from '../../platform/database/prepared';
import type { Context } from '../../platform/handler';

const readLikes = prepareListRead<{ userId: string }, { asset_id: string }>((db, assetIds, value) =>
  db('likes').where('user_id', value('userId')).whereIn('asset_id', assetIds).select('asset_id'),
);

/** Likes are a person's own, so an API key does not show its maker's. */
export async function likedAmong({ db, actor }: Context, assetIds: string[]): Promise<Set<string>> {
  if (actor.apiKeyId) return new Set();
  return new Set((await readLikes(db, assetIds, { userId: actor.userId })).map((like) => like.asset_id));
}
