import type { Services } from '../services';
import { transact } from '../transaction';
import type { JobKind } from './catalogue';
import { enqueueJob } from './job';

export type Intervals = ReadonlyMap<JobKind, number>;

export async function createSchedules({ db }: Services, intervals: Intervals): Promise<void> {
  for (const kind of intervals.keys()) await db('schedules').insert({ kind, next_run_at: 0 }).onConflict().ignore();
}

/** Moving the schedule on and queueing its job commit together, so one worker does it however many try. */
export async function enqueueDueSchedules(services: Services, intervals: Intervals): Promise<void> {
  const due = await services.db('schedules').where('next_run_at', '<=', services.clock.now());
  for (const [kind, everyMs] of intervals) {
    const schedule = due.find((row) => row.kind === kind);
    if (!schedule) continue;
    await transact(services, async (change) => {
      const moved = await change
        .db('schedules')
        .where(schedule)
        .update({ next_run_at: change.now + everyMs });
      if (moved) await enqueueJob(change, kind, {}, { mergeKey: 'schedule' });
    });
  }
}
