import type { Schema } from '../../platform/api';
import { DAY, HOUR, MINUTE } from '../../platform/clock';
import { enqueueJob, type Job } from '../../platform/jobs/job';
import { type Change, transact } from '../../platform/transaction';

export const INTERVALS: Record<Schema<'WatchFrequency'>, number> = { hourly: HOUR, daily: DAY, weekly: 7 * DAY };

export function queueCheck(change: Change<unknown>, watchId: string, delayMs: number = 0): Promise<void> {
  return enqueueJob(change, 'watches.check', { watchId }, { mergeKey: watchId, runAt: change.now + delayMs });
}

export const queueDueWatches: Job<'watches.queue'> = {
  everyMs: 5 * MINUTE,
  async run(services) {
    const { db, clock, matcher } = services;
    if (!matcher) return;
    const due = await db('watches')
      .where('next_check_at', '<=', clock.now())
      .whereNull('paused_at')
      .whereNotIn('owner_id', db('accounts').whereNotNull('disabled_at').select('id'))
      .pluck('id');
    for (const id of due) await transact(services, (change) => queueCheck(change, id));
  },
};
