import { inBatches } from '../../platform/collections';
import type { Transaction } from '../../platform/database/connection';
import { insertValues } from '../../platform/database/dialect';
import type { DaySum, EventContent, EventStream, TraceRollupRow } from '../../platform/database/tables/trace-events';
import { dayOf, monthOf } from './calendar';

/** One event, or the sum of `events` like it. */
export type Tally = Omit<EventContent, 'id' | 'url'> & { events?: number };

const sums = ['events', 'quantity', 'amount'];
const alike = ['type', 'starts_at', 'asset_id', 'platform', 'territory', 'currency'];
const columns = ['project_id', 'environment', 'grain', 'month_starts_at', ...alike, ...sums];

export function sumByDay(tallies: Tally[]): DaySum[] {
  return merged(
    tallies.map((tally) => [
      tally.type,
      dayOf(tally.occurred_at),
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
export async function rollUp(db: Transaction, stream: EventStream, daySums: DaySum[], sign: 1 | -1): Promise<void> {
  const days = merged(daySums);
  const grains: Record<TraceRollupRow['grain'], DaySum[]> = {
    day: days,
    'day-overall': merged(days.map(([type, day, asset, , , ...rest]) => [type, day, asset, '', '', ...rest])),
    month: merged(days.map(([type, day, ...rest]) => [type, monthOf(day), ...rest])),
  };
  const rows = Object.entries(grains).flatMap(([grain, ofGrain]) =>
    ofGrain.map(([type, start, asset, platform, territory, currency, ...measures]) => [
      ...[stream.project_id, stream.environment, grain, monthOf(start)],
      ...[type, start, asset, platform, territory, currency],
      ...measures.map((measure) => sign * measure),
    ]),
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
