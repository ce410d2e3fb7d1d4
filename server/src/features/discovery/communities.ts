import { recordEvent } from '../../platform/events/log';
import type { Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { Problem } from '../../platform/problems';
import { limitRate } from '../../platform/rate-limits';
import { transact } from '../../platform/transaction';
import { lockOpenAccount } from './erase';
import { type CommunityRow, findCommunity, followedIds, KINDS, visibleCommunities } from './load-communities';
import { presentCommunities, presentCommunity } from './present-communities';
import { whereNamed } from './where-named';

const MAX_FOLLOWS = 1000;

export const listCommunities: Handler<'listCommunities'> = async (request) => {
  const { db, query } = request;
  const kind = query.kind ?? 'owner';
  const table: string = KINDS[kind].table;
  const matching = db(table).where(await visibleCommunities(request, kind));
  if (query.following) matching.whereIn('id', await followedIds(request, kind));
  whereNamed(matching, query.search?.trim());

  const order = { table, column: 'name_key', direction: 'asc', defaultCount: 12 } as const;
  const page = await readPage<CommunityRow>(db, matching, order, query);
  return { ...page, results: await presentCommunities(request, kind, page.results) };
};

export const getCommunity: Handler<'getCommunity'> = async (request) => {
  const { kind, id } = request.path;
  return presentCommunity(request, kind, await findCommunity(request, kind, id));
};

export const followCommunity: Handler<'followCommunity'> = async (request) => {
  await limitRate(request, [['likeOrFollow', request.actor.userId]]);
  return transact(request, async (change) => {
    const { db, actor, now } = change;
    const { kind, id } = change.path;
    await lockOpenAccount(change);
    const community = await presentCommunity(change, kind, await findCommunity(change, kind, id));
    if (community.following) return community;
    if (!community.allowedActions.includes('follow'))
      throw new Problem('wrong-state', 'You cannot follow your own work.');
    if ((await followedIds(change, kind)).length >= MAX_FOLLOWS) {
      throw new Problem('limit-reached', 'You can follow up to 1,000 owners and 1,000 properties. Unfollow one first.');
    }

    await db(KINDS[kind].follows).insert({ user_id: actor.userId, subject_id: id, created_at: now });
    await recordEvent(change, { type: 'account.followed', subjectId: actor.userId, audience: [], data: { kind, id } });
    return { ...community, following: true, followerCount: community.followerCount + 1 };
  });
};

export const unfollowCommunity: Handler<'unfollowCommunity'> = (request) =>
  transact(request, async (change) => {
    const { db, actor } = change;
    const { kind, id } = change.path;
    const removed = await db(KINDS[kind].follows).where({ user_id: actor.userId, subject_id: id }).delete();
    if (removed === 0) await findCommunity(change, kind, id);
    else
      await recordEvent(change, {
        type: 'account.unfollowed',
        subjectId: actor.userId,
        audience: [],
        data: { kind, id },
      });
  });
