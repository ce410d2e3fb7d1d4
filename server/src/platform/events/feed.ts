import { insertMany } from '../database/dialect';
import type { FeedEntryRow } from '../database/tables/notifications';
import type { Services } from '../services';
import { FEED_CURSOR, feedPosition } from './feed-watcher';
import { deliverEvents, lastPosition, stampEvents, type Subscriber } from './relay';

/** Files each event under the accounts of its audience, so that one account's events are a range of an index. */
export const writeFeed: Subscriber = {
  name: FEED_CURSOR,
  handle({ db }, events) {
    const entries = events.flatMap(({ audience, position, type, subjectId }) =>
      audience.map((account_id): FeedEntryRow => ({
        account_id,
        position,
        topic: type.slice(0, type.indexOf('.')),
        type,
        subject_id: subjectId,
      })),
    );
    return insertMany(db, 'feed_entries', entries);
  },
  afterCommit: ({ feed }) => feed.wake(),
};

/** Files all that has committed by now, however many batches that takes. It does not chase what commits meanwhile. */
export async function completeFeed(services: Services): Promise<void> {
  const { db } = services;
  const unstamped = db('events').whereNull('position');
  const newest = await unstamped.clone().orderBy('sequence', 'desc').first('sequence');
  while (newest && (await unstamped.clone().where('sequence', '<=', newest.sequence).first('sequence'))) {
    await stampEvents(services);
  }
  const end = await lastPosition(db);
  while ((await feedPosition(db)) < end) {
    if (!(await deliverEvents(services, [writeFeed]))) return;
  }
}
