import type { Knex } from 'knex';
import type { Schema } from '../../platform/api';
import type { Queryable } from '../../platform/database/connection';
import type { TraceRollupRow } from '../../platform/database/tables/trace-events';
import { Problem } from '../../platform/problems';
import { dayOf, monthOf, type Span, splitIntoDays, splitIntoMonths } from './calendar';

/** What a sum can be split by. A day or month is its first millisecond in UTC. Null is for events that name none. */
interface Dimensions {
  project: string;
  day: number;
  month: number;
  asset: string | null;
  platform: string | null;
  territory: string | null;
  currency: string | null;
}

export type Dimension = keyof Dimensions;

/**
 * `from` and `to` are any instants, or infinite, and `to` is left out. A year reads few rows unless it asks for `day`
 * together with a platform or territory.
 */
export interface SumQuery<By extends Dimension> extends Span {
  projectIds: string[];
  environment: Schema<'Environment'>;
  type: Schema<'TraceEventType'>;
  /** Only events that name one of these. */
  assetIds?: string[];
  platform?: string;
  territory?: string;
  currency?: string;
  by: readonly By[];
}

/** Always split by currency, which is null for usage. */
export type EventSum<By extends Dimension> = Pick<Dimensions, By | 'currency'> & {
  events: number;
  quantity: number;
  amount: number;
};

type Source = TraceRollupRow['grain'] | 'events';

const END_OF_TIME = Date.UTC(10_000, 0);
const MEASURES = ['events', 'quantity', 'amount'] as const;

/** Sums the events that count, in no set order. It is one statement, so it sees a batch or a void whole or not at all. */
export async function sumEvents<By extends Dimension>(db: Queryable, query: SumQuery<By>): Promise<EventSum<By>[]> {
  const by = [...new Set<Dimension>([...query.by, 'currency'])];
  const parts = plan(query).map(([source, span]) => partOf(db, query, by, source, span));
  if (parts.length === 0) return [];

  const sums: EventSum<By>[] = await db
    .from(db.unionAll(parts).as('parts'))
    .groupBy(by)
    .havingRaw('sum(events) > 0')
    .sum(Object.fromEntries(MEASURES.map((name) => [name, name])))
    .select<never[]>(by);
  // No one stream can be too large, but several can together.
  if (sums.every((sum) => MEASURES.every((name) => Number.isSafeInteger(sum[name])))) return sums;
  throw new Problem('limit-reached', 'This total is too large to state exactly. Choose fewer projects or days.');
}

/** The coarsest source that can answer for each part of the span. */
function plan(query: SumQuery<Dimension>): [Source, Span][] {
  const span = { from: Math.max(query.from, 0), to: Math.min(query.to, END_OF_TIME) };
  if (span.from >= span.to) return [];
  const from = (source: Source, spans: Span[]): [Source, Span][] => spans.map((part) => [source, part]);
  const needs = (name: 'platform' | 'territory'): boolean => query.by.includes(name) || query[name] !== undefined;

  const days = splitIntoDays(span);
  const ragged = from('events', days.ends);
  if (!needs('platform') && !needs('territory')) return [...ragged, ...from('day-overall', days.whole)];
  if (query.by.includes('day')) return [...ragged, ...from('day', days.whole)];
  const months = days.whole.map(splitIntoMonths);
  return [...ragged, ...months.flatMap(({ whole, ends }) => [...from('day', ends), ...from('month', whole)])];
}

function partOf(
  db: Queryable,
  query: SumQuery<Dimension>,
  by: Dimension[],
  source: Source,
  span: Span,
): Knex.QueryBuilder {
  const { projectIds, environment, type, assetIds, platform, territory, currency } = query;
  const isRaw = source === 'events';
  const time = isRaw ? 'occurred_at' : 'starts_at';
  const rows: Knex.QueryBuilder = isRaw
    ? db('trace_events').whereNull('voided_in')
    : db('trace_rollups').where({ grain: source });
  rows.whereIn('project_id', projectIds).where({ environment, type });
  rows.where(time, '>=', span.from).where(time, '<', span.to);
  if (assetIds) rows.whereIn('asset_id', assetIds);
  for (const [name, value] of Object.entries({ platform, territory, currency })) {
    if (value !== undefined) rows.where(name, value);
  }

  const columns = { project: 'project_id', day: 'starts_at', month: 'month_starts_at', asset: 'asset_id' };
  for (const name of by) {
    const column = { ...columns, platform: name, territory: name, currency: name }[name];
    const isTime = name === 'day' || name === 'month';
    // A part that is read from events lies within one day.
    if (isTime && isRaw) rows.select(db.raw(`${(name === 'day' ? dayOf : monthOf)(span.from)} as ??`, [name]));
    else rows.groupBy(column).select(db.raw(isTime ? '?? as ??' : "nullif(??, '') as ??", [column, name]));
  }
  return rows.select(
    db.raw(`${isRaw ? 'count(*)' : 'sum(events)'} as events`),
    db.raw('coalesce(sum(quantity), 0) as quantity, coalesce(sum(amount), 0) as amount'),
  );
}
