import { insertMany } from '../database/dialect';
import type { FeedEntryRow } from '../database/tables/notifications';
import { FEED_CURSOR } from './feed-watcher';
import type { Subscriber } from './relay';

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
