// Updating a batch's several hundred rollups would cost more than storing its events, and the next batch would update
// most of them again. So a batch stores its sums as one row for each type, and many batches are folded together.
import { MINUTE } from '../../platform/clock';
import { unique } from '../../platform/collections';
import type { Transaction } from '../../platform/database/connection';
import { fromJson, toJson } from '../../platform/database/json';
import type { DaySum, TraceStreamRow } from '../../platform/database/tables/trace-events';
import { enqueueJob } from '../../platform/jobs/job';
import type { Change } from '../../platform/transaction';
import { rollUp } from './rollups';
import { keyOf } from './streams';

/** Every report reads the unfolded sums, so they must stay few. */
const MAX_UNFOLDED = 30_000;
/** Reading a row costs about as much as this many sums. */
const ROW_COST = 20;

/** The caller holds the stream's lock, and stores the answer as its `unfolded`. */
export async function addBatchSums(
  change: Pick<Change, 'db' | 'now'>,
  stream: TraceStreamRow,
  sums: DaySum[],
): Promise<number> {
  const { db, now } = change;
  if (stream.unfolded === 0) {
    const mergeKey = `${stream.project_id}:${stream.environment}`;
    await enqueueJob(change, 'rollups.fold', keyOf(stream), { runAt: now + MINUTE, mergeKey });
  }
  const unfolded = stream.unfolded + ROW_COST + sums.length;
  if (unfolded > MAX_UNFOLDED) {
    await foldBatchSums(db, stream, sums);
    return 0;
  }

  // Apart, since a reader wants one type, and a license's revenue threshold is summed again after every batch.
  const rows = unique(sums.map(([type]) => type)).map((type) => {
    const own = sums.filter(([each]) => each === type);
    const days = own.map(([, day]) => day);
    const span = { first_day: Math.min(...days), last_day: Math.max(...days) };
    return { ...keyOf(stream), ...span, type, revision: stream.revision, sums: toJson(own) };
  });
  await db('trace_batch_sums').insert(rows);
  return unfolded;
}

/** The caller holds the stream's lock, and sets its `unfolded` to 0. */
export async function foldBatchSums(db: Transaction, stream: TraceStreamRow, more: DaySum[] = []): Promise<void> {
  const batches = db('trace_batch_sums').where(keyOf(stream));
  const stored = await batches.clone().pluck('sums');
  await rollUp(db, stream, [...stored.flatMap((sums) => fromJson(sums)), ...more], 1);
  await batches.delete();
}
