import { unique } from '../../platform/collections';
import type { Queryable, Transaction } from '../../platform/database/connection';
import { fromJson, toJson } from '../../platform/database/json';
import type { DaySum, EventStream, TraceStreamRow } from '../../platform/database/tables/trace-events';
import type { Job } from '../../platform/jobs/job';
import { transact } from '../../platform/transaction';
import { billingPeriodsOfEach } from '../licenses/billing-periods';
import { loadStandings } from '../reports/standings';
import { foldBatchSums } from './batch-sums';
import { days, monthOf, months, type Span } from './calendar';
import { addToGrain } from './rollups';
import { keyOf } from './streams';
import { sumEvents } from './sum-events';

/** Follows a stream's batches by a minute. It makes sums quicker, and changes none. */
export const foldRollups: Job<'rollups.fold'> = {
  async run(services, stream) {
    const moments = await licenseChanges(services.db, stream, services.clock.now());
    await transact(services, async ({ db }) => {
      // The project may have been erased since.
      const row = await db('trace_streams').where(keyOf(stream)).forUpdate().first();
      if (row) await cutRollups(db, row, moments);
    });
  },
};

/** Every report and statement sums up to these moments, and would otherwise read the events of their days each time. */
export async function licenseChanges(db: Queryable, stream: EventStream, now: number): Promise<number[]> {
  const { project_id } = stream;
  const first = await db('trace_events').where(keyOf(stream)).orderBy('occurred_at').first('occurred_at');
  if (!first) return [];
  const standings = (await loadStandings(db, [project_id], now)).get(project_id)?.values() ?? [];
  const billing = await billingPeriodsOfEach(db, await db('licenses').where({ project_id }));
  return [
    ...[...standings].flat().map(({ from }) => from),
    ...[...billing.values()].flat().flatMap(({ from, to }) => [from, to]),
  ].filter((moment) => moment > monthOf(first.occurred_at) && moment <= now);
}

/** Folds the batches' sums into the rollups, and makes a rollup begin at each moment. The caller holds the stream's lock. */
export async function cutRollups(db: Transaction, stream: TraceStreamRow, moments: number[]): Promise<void> {
  await foldBatchSums(db, stream);
  let cuts = fromJson(stream.cuts);
  for (const cut of unique(moments).filter((moment) => !cuts.includes(moment))) {
    const [day, month] = [days(cuts), months(cuts)];
    const restOfDay = await sumsFrom(db, stream, { from: cut, to: day.endOf(cut) });
    const restOfMonth = await sumsFrom(db, stream, { from: cut, to: month.endOf(cut) });
    for (const [grain, periods, rest] of [
      ['day', day, restOfDay],
      ['day-overall', day, restOfDay],
      ['month', month, restOfMonth],
    ] as const) {
      const asTheyWere = rest.map(([type, , ...others]): DaySum => [type, periods.startOf(cut), ...others]);
      await addToGrain(db, stream, grain, asTheyWere, -1);
      await addToGrain(db, stream, grain, rest, 1);
    }
    cuts = [...cuts, cut].sort((a, b) => a - b);
    await db('trace_streams')
      .where(keyOf(stream))
      .update({ cuts: toJson(cuts) });
  }
  await db('trace_streams').where(keyOf(stream)).update({ unfolded: 0 });
}

/** All dated at the start of the span. */
async function sumsFrom(db: Queryable, { project_id, environment }: EventStream, span: Span): Promise<DaySum[]> {
  const sums: DaySum[] = [];
  for (const type of ['usage', 'revenue'] as const) {
    const query = { projectIds: [project_id], environment, type, ...span };
    for (const sum of await sumEvents(db, { ...query, by: ['asset', 'platform', 'territory'] })) {
      const { asset, platform, territory, currency, events, quantity, amount } = sum;
      sums.push([
        type,
        span.from,
        asset ?? '',
        platform ?? '',
        territory ?? '',
        currency ?? '',
        events,
        quantity,
        amount,
      ]);
    }
  }
  return sums;
}
