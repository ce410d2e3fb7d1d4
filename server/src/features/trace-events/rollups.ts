import { inBatches } from '../../platform/collections';
import type { Transaction } from '../../platform/database/connection';
import { insertValues } from '../../platform/database/dialect';
import type { EventContent, EventStream, TraceRollupRow } from '../../platform/database/tables/trace-events';
import { dayOf, monthOf } from './calendar';

/** One event, or the sum of `events` like it. */
export type Tally = Omit<EventContent, 'id' | 'url'> & { events?: number };

type Rollup = Omit<TraceRollupRow, keyof EventStream>;

const SUMS = ['events', 'quantity', 'amount'] as const;
const OWN = [
  'grain',
  'type',
  'starts_at',
  'asset_id',
  'platform',
  'territory',
  'currency',
  'month_starts_at',
  ...SUMS,
] as const;
const TABLE = { table: 'trace_rollups', columns: ['project_id', 'environment', ...OWN], sums: SUMS };

/** Adds events to their rollups, or with a `sign` of -1 takes them out. The caller holds the stream's lock. */
export async function rollUp(db: Transaction, stream: EventStream, tallies: Tally[], sign: 1 | -1): Promise<void> {
  const days = merged(tallies.map((tally) => ofDay(tally, sign)));
  const months = merged(days.map((day) => ({ ...day, grain: 'month', starts_at: day.month_starts_at })));
  const overall = merged(days.map((day) => ({ ...day, grain: 'day-overall', platform: '', territory: '' })));
  for (const rollups of inBatches([...days, ...overall, ...months], 3000)) {
    const rows = rollups.map((rollup) => [stream.project_id, stream.environment, ...OWN.map((name) => rollup[name])]);
    await insertValues(db, TABLE, rows);
  }
}

function ofDay(tally: Tally, sign: number): Rollup {
  return {
    grain: 'day',
    type: tally.type,
    starts_at: dayOf(tally.occurred_at),
    asset_id: tally.asset_id ?? '',
    platform: tally.platform ?? '',
    territory: tally.territory ?? '',
    currency: tally.currency ?? '',
    month_starts_at: monthOf(tally.occurred_at),
    events: sign * (tally.events ?? 1),
    quantity: sign * (tally.quantity ?? 0),
    amount: sign * (tally.amount ?? 0),
  };
}

function merged(rollups: Rollup[]): Rollup[] {
  const byKey = new Map<string, Rollup>();
  for (const rollup of rollups) {
    // The platform comes last, since only it can hold the separator.
    const key = `${rollup.type} ${rollup.starts_at} ${rollup.asset_id} ${rollup.territory} ${rollup.currency} ${rollup.platform}`;
    const sum = byKey.get(key);
    if (sum) for (const name of SUMS) sum[name] += rollup[name];
    else byKey.set(key, rollup);
  }
  return [...byKey.values()];
}
