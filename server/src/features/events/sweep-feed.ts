import { DAY, HOUR } from '../../platform/clock';
import { present } from '../../platform/collections';
import { feedPosition } from '../../platform/events/feed-watcher';
import type { Job } from '../../platform/jobs/job';
import { readOption, writeOption } from '../../platform/options';
import { PUBLISHED_TYPES } from './present-event';

const KEPT_MS = 7 * DAY;
const BATCH = 2000;

/** Drops the entries that only a live stream reads. Those of the event list stay, so that no position is too old. */
export const sweepFeed: Job<'feed.sweep'> = {
  everyMs: HOUR,
  async run({ db, clock }) {
    const [oldestKept, filed] = [clock.now() - KEPT_MS, await feedPosition(db)];
    let swept = (await readOption(db, 'feedSweptThrough')) ?? 0;
    for (;;) {
      const events = await db('events')
        .whereBetween('position', [swept + 1, filed])
        .orderBy('position')
        .limit(BATCH)
        .select('position', 'created_at');
      const firstKept = events.findIndex(({ created_at }) => created_at >= oldestKept);
      const last = events[(firstKept < 0 ? events.length : firstKept) - 1];
      if (!last) return;

      const through = present(last.position, 'position');
      await db('feed_entries')
        .whereBetween('position', [swept + 1, through])
        .whereNotIn('type', PUBLISHED_TYPES)
        .delete();
      await writeOption(db, 'feedSweptThrough', through);
      swept = through;
    }
  },
};
