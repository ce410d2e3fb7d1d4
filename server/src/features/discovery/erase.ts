import { inBatches } from '../../platform/collections';
import type { Context } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import type { Change } from '../../platform/transaction';
import { lockAssets } from '../assets/load';

const BATCH = 500;

/** Closing an account takes this lock too, so no like or follow can slip in behind its erasure. */
export async function lockOpenAccount({ db, actor }: Change<Context>): Promise<void> {
  const account = await db('accounts').where({ id: actor.userId }).forUpdate().first('closed_at');
  if (account?.closed_at !== null) throw new Problem('unauthenticated', 'This account has been closed.');
}

/** For a locked account that is closing. The scores follow when its event is read. */
export async function eraseLikesAndFollows(change: Change, userId: string): Promise<void> {
  const { db } = change;
  const liked = await db('likes').where({ user_id: userId }).orderBy('asset_id').pluck('asset_id');
  for (const ids of inBatches(liked, BATCH)) {
    await lockAssets(change, ids);
    await db('assets').whereIn('id', ids).decrement('like_count');
  }
  for (const table of ['likes', 'owner_follows', 'property_follows'])
    await db(table).where({ user_id: userId }).delete();
}
