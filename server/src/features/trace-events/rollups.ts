import { inBatches } from '../../platform/collections';
import type { Transaction } from '../../platform/database/connection';
import { insertValues } from '../../platform/database/dialect';
import { fromJson } from '../../platform/database/json';
import type {
  DaySum,
  EventContent,
  EventStream,
  TraceRollupRow,
  TraceStreamRow,
} from '../../platform/database/tables/trace-events';
import { days, monthOf, months } from './calendar';

/** One event, or the sum of `events` like it. */
export type Tally = Omit<EventContent, 'id' | 'url'> & { events?: number };

const sums = ['events', 'quantity', 'amount'];
const alike = ['type', 'starts_at', 'asset_id', 'platform', 'territory', 'currency'];
const columns = ['project_id', 'environment', 'grain', 'month_starts_at', ...alike, ...sums];

export function sumByDay(tallies: Tally[], cuts: number[]): DaySum[] {
  const day = days(cuts);
  return merged(
    tallies.map((tally) => [
      tally.type,
      day.startOf(tally.occurred_at),
      tally.asset_id ?? '',
      tally.platform ?? '',
      tally.territory ?? '',
      tally.currency ?? '',
      tally.events ?? 1,
      tally.quantity ?? 0,
      tally.amount ?? 0,
    ]),
  );
}

/** Adds sums to the rollups, or with a `sign` of -1 takes them out. The caller holds the stream's lock. */
export async function rollUp(db: Transaction, stream: TraceStreamRow, daySums: DaySum[], sign: 1 | -1): Promise<void> {
  const month = months(fromJson(stream.cuts));
  const ofDays = merged(daySums);
  const byMonth = ofDays.map(([type, start, ...rest]): DaySum => [type, month.startOf(start), ...rest]);
  await addToGrain(db, stream, 'day', ofDays, sign);
  await addToGrain(db, stream, 'day-overall', ofDays, sign);
  await addToGrain(db, stream, 'month', byMonth, sign);
}

export async function addToGrain(
  db: Transaction,
  stream: EventStream,
  grain: TraceRollupRow['grain'],
  daySums: DaySum[],
  sign: 1 | -1,
): Promise<void> {
  const anywhere = ([type, start, asset, , , ...rest]: DaySum): DaySum => [type, start, asset, '', '', ...rest];
  const rows = merged(grain === 'day-overall' ? daySums.map(anywhere) : daySums).map(
    ([type, start, asset, platform, territory, currency, events, quantity, amount]) => [
      ...[stream.project_id, stream.environment, grain, monthOf(start)],
      ...[type, start, asset, platform, territory, currency],
      ...[sign * events, sign * quantity, sign * amount],
    ],
  );
  for (const batch of inBatches(rows, 2000)) await insertValues(db, { table: 'trace_rollups', columns, sums }, batch);
}

function merged(all: DaySum[]): DaySum[] {
  const byKey = new Map<string, DaySum>();
  for (const sum of all) {
    const [type, start, asset, platform, territory, currency, events, quantity, amount] = sum;
    // The platform comes last, since only it can hold the separator.
    const key = `${type} ${start} ${asset} ${territory} ${currency} ${platform}`;
    const earlier = byKey.get(key);
    byKey.set(
      key,
      earlier
        ? [
            type,
            start,
            asset,
            platform,
            territory,
            currency,
            earlier[6] + events,
            earlier[7] + quantity,
            earlier[8] + amount,
          ]
        : sum,
    );
  }
  return [...byKey.values()];
}
