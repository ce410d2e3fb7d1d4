import { present } from '../../platform/collections';
import { completeFeed } from '../../platform/events/feed';
import { readEvent } from '../../platform/events/log';
import { lastPosition } from '../../platform/events/relay';
import type { Handler } from '../../platform/handler';
import { countUpTo, MAX_HITS, readCursor, writeCursor } from '../../platform/pagination';
import { Problem } from '../../platform/problems';
import { presentEvent, PUBLISHED_TYPES, type PublishedType } from './present-event';
import { mayHear } from './read-feed';

const SORT = 'events.position asc';

export const listAccountEvents: Handler<'listAccountEvents'> = async (request) => {
  const { db, actor, query } = request;
  const count = query.count ?? 100;
  const after = query.lastId ? Number(readCursor(query.lastId, SORT)[0]) || 0 : (query.after ?? 0);

  // The worker relays at intervals. Someone who catches up right after a change expects to find it.
  await completeFeed(request);
  if (after > (await lastPosition(db))) {
    throw new Problem(
      'wrong-state',
      `The log has not reached position ${after}. If a backup was restored, read the events again from the start.`,
    );
  }

  const types = (query.type ?? PUBLISHED_TYPES).filter((type) => mayHear(actor, type));
  const entries = db('feed_entries')
    .where({ account_id: actor.accountId })
    .where('position', '>', after)
    .whereIn('type', types);
  const positions = await entries
    .clone()
    .orderBy('position')
    .limit(count + 1)
    .pluck('position');
  const rows = await db('events').whereIn('position', positions.slice(0, count)).orderBy('position');
  const results = rows.map((row) =>
    presentEvent({ ...readEvent<PublishedType>(row), position: present(row.position, 'position') }, actor.accountId),
  );

  const last = positions.length > count ? results.at(-1) : undefined;
  const hits = last ? await countUpTo(db, entries.select('position'), MAX_HITS + 1) : results.length;
  return {
    results,
    hits: Math.min(hits, MAX_HITS),
    hitsCapped: hits > MAX_HITS,
    next: last ? writeCursor(SORT, last.position, last.id) : null,
  };
};
