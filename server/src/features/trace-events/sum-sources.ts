import type { Knex } from 'knex';
import { DAY } from '../../platform/clock';
import type { Queryable } from '../../platform/database/connection';
import type { TraceRollupRow } from '../../platform/database/tables/trace-events';
import { dayOf, days, monthOf, months, type Span, split } from './calendar';
import type { Dimension, SumQuery } from './sum-query';

type Source = TraceRollupRow['grain'] | 'events';

const COLUMNS: Record<Dimension, string> = {
  project: 'project_id',
  day: 'starts_at',
  month: 'month_starts_at',
  asset: 'asset_id',
  platform: 'platform',
  territory: 'territory',
  currency: 'currency',
};
const STARTS = { day: `starts_at - starts_at % ${DAY}`, month: 'month_starts_at' };

/** Sums of the rollups for the whole days of the span, and of the events for its ragged ends. */
export function storedSums(db: Queryable, query: SumQuery<Dimension>, cuts: number[]): Knex.QueryBuilder {
  const parts = plan(query, cuts).map(([source, span]) => partOf(db, query, source, span));
  return db
    .from(db.unionAll(parts).as('parts'))
    .groupBy([...query.by])
    .select([...query.by])
    .sum({ events: 'events', quantity: 'quantity', amount: 'amount' });
}

/** The coarsest source that can answer for each part of the span. */
function plan(query: SumQuery<Dimension>, cuts: number[]): [Source, Span][] {
  const from = (source: Source, spans: Span[]): [Source, Span][] => spans.map((part) => [source, part]);
  const needs = (name: 'platform' | 'territory'): boolean => query.by.includes(name) || query[name] !== undefined;

  const byDay = split(query, days(cuts));
  const ragged = from('events', byDay.ends);
  if (!needs('platform') && !needs('territory')) return [...ragged, ...from('day-overall', byDay.whole)];
  if (query.by.includes('day')) return [...ragged, ...from('day', byDay.whole)];
  const byMonth = byDay.whole.map((span) => split(span, months(cuts)));
  return [...ragged, ...byMonth.flatMap(({ whole, ends }) => [...from('day', ends), ...from('month', whole)])];
}

function partOf(db: Queryable, query: SumQuery<Dimension>, source: Source, span: Span): Knex.QueryBuilder {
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

  for (const name of query.by) {
    if (name !== 'day' && name !== 'month') {
      rows.groupBy(COLUMNS[name]).select(db.raw("nullif(??, '') as ??", [COLUMNS[name], name]));
    } else if (isRaw) {
      // A part that is read from events lies within one day.
      rows.select(db.raw(`${(name === 'day' ? dayOf : monthOf)(span.from)} as ??`, [name]));
    } else {
      rows.groupBy(COLUMNS[name]).select(db.raw(`${STARTS[name]} as ??`, [name]));
    }
  }
  return rows.select(
    db.raw(`${isRaw ? 'count(*)' : 'sum(events)'} as events`),
    db.raw('coalesce(sum(quantity), 0) as quantity, coalesce(sum(amount), 0) as amount'),
  );
}
