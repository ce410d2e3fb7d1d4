import type { Knex } from 'knex';
import type { Queryable } from '../../platform/database/connection';
import type { TraceRollupRow } from '../../platform/database/tables/trace-events';
import { dayOf, monthOf, type Span, splitIntoDays, splitIntoMonths } from './calendar';
import type { Dimension, SumQuery } from './sum-query';

type Source = TraceRollupRow['grain'] | 'events';

/** Sums of the rollups for the whole days of the span, and of the events for its ragged ends. */
export function storedSums(db: Queryable, query: SumQuery<Dimension>): Knex.QueryBuilder {
  const parts = plan(query).map(([source, span]) => partOf(db, query, source, span));
  return db
    .from(db.unionAll(parts).as('parts'))
    .groupBy([...query.by])
    .select([...query.by])
    .sum({ events: 'events', quantity: 'quantity', amount: 'amount' });
}

/** The coarsest source that can answer for each part of the span. */
function plan(query: SumQuery<Dimension>): [Source, Span][] {
  const from = (source: Source, spans: Span[]): [Source, Span][] => spans.map((part) => [source, part]);
  const needs = (name: 'platform' | 'territory'): boolean => query.by.includes(name) || query[name] !== undefined;

  const days = splitIntoDays(query);
  const ragged = from('events', days.ends);
  if (!needs('platform') && !needs('territory')) return [...ragged, ...from('day-overall', days.whole)];
  if (query.by.includes('day')) return [...ragged, ...from('day', days.whole)];
  const months = days.whole.map(splitIntoMonths);
  return [...ragged, ...months.flatMap(({ whole, ends }) => [...from('day', ends), ...from('month', whole)])];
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

  const columns = { project: 'project_id', day: 'starts_at', month: 'month_starts_at', asset: 'asset_id' };
  for (const name of query.by) {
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
