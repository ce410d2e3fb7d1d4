import type { WatchRow } from '../../platform/database/tables/watches';
import type { EventType } from '../../platform/events/catalogue';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { newId, sha256 } from '../../platform/ids';
import { readPage } from '../../platform/pagination';
import { found, invalidField, Problem } from '../../platform/problems';
import { limitRate } from '../../platform/rate-limits';
import { type Change, transact } from '../../platform/transaction';
import { lockAccount } from '../accounts/lock-account';
import { requireMatcher } from '../match/search-file';
import { MOST_URL_LENGTH } from './discover';
import { presentWatch, presentWatches } from './present';
import { INTERVALS, queueCheck } from './schedule';

const MOST_WATCHES = 100;

export const listWatches: Handler<'listWatches'> = async (request) => {
  const { db, actor, query } = request;
  const order = { table: 'watches', column: 'created_at', direction: 'desc' } as const;
  const page = await readPage<WatchRow>(db, db('watches').where({ owner_id: actor.accountId }), order, query);
  return { ...page, results: await presentWatches(request, page.results) };
};

export const getWatch: Handler<'getWatch'> = async (request) => {
  const { db, actor, path } = request;
  const watch = await db('watches').where({ id: path.id, owner_id: actor.accountId }).first();
  return presentWatch(request, found(watch, 'watch'));
};

export const createWatch: Handler<'createWatch'> = async (request) => {
  requireMatcher(request);
  const url = readUrl(request, request.body.url);
  await limitRate(request, [['watchCheck', request.actor.accountId]]);
  return transact(request, async (change) => {
    const { db, actor, body, now } = change;
    await lockAccount(change, actor.accountId);
    const keys = await db('watches').where({ owner_id: actor.accountId }).pluck('url_key');
    if (keys.includes(sha256(url))) throw invalidField('/url', 'You already watch this address.', 'already-exists');
    if (keys.length >= MOST_WATCHES) {
      throw new Problem('limit-reached', `An account holds up to ${MOST_WATCHES} watches. Delete one first.`);
    }
    const watch: WatchRow = {
      id: newId(),
      owner_id: actor.accountId,
      url,
      url_key: sha256(url),
      kind: null,
      frequency: body.frequency ?? 'daily',
      paused_at: null,
      next_check_at: now,
      checked_at: null,
      problem_code: null,
      problem: null,
      created_at: now,
    };
    await db('watches').insert(watch);
    await queueCheck(change, watch.id);
    await announce(change, 'watch.created', watch);
    return presentWatch(change, watch);
  });
};

export const updateWatch: Handler<'updateWatch'> = (request) =>
  transact(request, async (change) => {
    const { db, path, body, now } = change;
    const before = await lockWatch(change, path.id);
    const { frequency = before.frequency, paused = before.paused_at !== null } = body;
    const changes = {
      frequency,
      paused_at: paused ? (before.paused_at ?? now) : null,
      next_check_at: before.next_check_at,
    };
    if (frequency !== before.frequency && before.checked_at !== null && before.next_check_at > now) {
      changes.next_check_at = before.checked_at + INTERVALS[frequency];
    }
    await db('watches').where({ id: before.id }).update(changes);
    const watch = { ...before, ...changes };
    if (!paused && (before.paused_at !== null || watch.next_check_at <= now)) await queueCheck(change, watch.id);
    if (frequency !== before.frequency || watch.paused_at !== before.paused_at)
      await announce(change, 'watch.updated', watch);
    return presentWatch(change, watch);
  });

export const checkWatch: Handler<'checkWatch'> = async (request) => {
  await limitRate(request, [['watchCheck', request.actor.accountId]]);
  return transact(request, async (change) => {
    const { db, path, now } = change;
    const watch = await lockWatch(change, path.id);
    requireMatcher(change);
    if (watch.paused_at !== null) throw new Problem('wrong-state', 'This watch is paused. Resume it first.');
    await db('watches').where({ id: watch.id }).update({ next_check_at: now });
    await db('watched_pages').where({ watch_id: watch.id, turn: null }).update({ turn: 0, cleared: null });
    await queueCheck(change, watch.id);
    return presentWatch(change, { ...watch, next_check_at: now });
  });
};

export const deleteWatch: Handler<'deleteWatch'> = (request) =>
  transact(request, async (change) => {
    const watch = await lockWatch(change, change.path.id);
    await eraseWatches(change, { id: watch.id });
    await announce(change, 'watch.deleted', watch);
  });

export async function eraseWatches({ db }: Change, which: { id: string } | { owner_id: string }): Promise<void> {
  const ids = await db('watches').where(which).forUpdate().pluck('id');
  await db('watched_pages').whereIn('watch_id', ids).delete();
  await db('watches').whereIn('id', ids).delete();
}

async function lockWatch({ db, actor }: Change<Context>, id: string): Promise<WatchRow> {
  return found(await db('watches').where({ id, owner_id: actor.accountId }).forUpdate().first(), 'watch');
}

function readUrl({ outbound }: Context, typed: string): string {
  const text = typed.trim();
  // The URL parser would drop a line break, joining two pasted addresses into one.
  const refusal = /[\r\n\t]/.test(text) ? 'Give one address, on one line.' : outbound.refusalOf(text);
  if (refusal) throw invalidField('/url', refusal);
  const url = new URL(text);
  url.hash = '';
  if (url.href.length <= MOST_URL_LENGTH) return url.href;
  throw invalidField('/url', `Once it is encoded, the address must be at most ${MOST_URL_LENGTH} characters long.`);
}

/** The log is kept for good and a feed's address may hold a token, so it gets only the origin. */
function announce(
  change: Change<Context>,
  type: Extract<EventType, `watch.${string}`>,
  watch: WatchRow,
): Promise<void> {
  const data = { url: new URL(watch.url).origin };
  return recordEvent(change, { type, subjectId: watch.id, audience: [watch.owner_id], data });
}
