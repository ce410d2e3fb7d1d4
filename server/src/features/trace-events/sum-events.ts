import type { Knex } from 'knex';
import { inBatches, unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { fromJson, type Json } from '../../platform/database/json';
import type { DaySum } from '../../platform/database/tables/trace-events';
import { Problem } from '../../platform/problems';
import { dayOf, days, monthOf, type Span, split } from './calendar';
import type { Dimension, EventSum, SumQuery } from './sum-query';
import { storedSums } from './sum-sources';

export type { Dimension, EventSum, SumQuery };

/** Either a sum, or a batch whose sums are not in the rollups yet. */
type Row = EventSum<Dimension> & { batch_project: string; batch_sums: Json<DaySum[]> | null };

const END_OF_TIME = Date.UTC(10_000, 0);
const DIMENSIONS = ['project', 'day', 'month', 'asset', 'platform', 'territory'] as const;
const FILTERS = ['platform', 'territory', 'currency'] as const;
const MEASURES = ['events', 'quantity', 'amount'] as const;

/** Sums the events that count, in no set order. */
export async function sumEvents<By extends Dimension>(db: Queryable, query: SumQuery<By>): Promise<EventSum<By>[]> {
  return (await sumEventsOfEach(db, query.by, [query])).flat();
}

/** The sums of each query, in the order of the queries. Up to 200 of them share one statement. */
export async function sumEventsOfEach<By extends Dimension>(
  db: Queryable,
  dimensions: readonly By[],
  asked: Omit<SumQuery<By>, 'by'>[],
): Promise<EventSum<By>[][]> {
  const by = unique<Dimension>([...dimensions, 'currency']);
  const queries = asked.map((query) => ({
    ...query,
    by,
    from: Math.max(query.from, 0),
    to: Math.min(query.to, END_OF_TIME),
  }));
  const cutsAtEnds = await loadCuts(db, queries);
  const plans = queries.map((query, index) => {
    const cuts = cutsAtEnds(query);
    const [whole = { from: 0, to: 0 }] = split(query, days(cuts)).whole;
    return { query, cuts, whole, index };
  });

  const rows = queries.map((): Row[] => []);
  const nonEmpty = plans.filter(({ query }) => query.from < query.to);
  for (const batch of inBatches(nonEmpty, 200)) {
    // One statement, so that it sees a batch, a void or a fold whole or not at all.
    const parts = batch.flatMap(({ query, cuts, whole, index }) =>
      [
        storedSums(db, query, cuts).select(db.raw('null as batch_project, null as batch_sums')),
        unfolded(db, query, whole),
      ].map((part) => part.select(db.raw(`${index} as query_index`))),
    );
    const found = await db.queryBuilder<Row, (Row & { query_index: number })[]>().unionAll(parts);
    for (const { query_index, ...row } of found) rows[query_index]?.push(row);
  }
  return plans.map(({ query, whole, index }) => totalsOf(rows[index] ?? [], query, whole));
}

function totalsOf(rows: Row[], query: SumQuery<Dimension>, whole: Span): EventSum<Dimension>[] {
  const { by } = query;
  const totals = new Map<string, EventSum<Dimension>>();
  for (const { batch_project, batch_sums, ...row } of rows) {
    for (const sum of batch_sums === null ? [row] : wantedOf(fromJson(batch_sums), batch_project, query, whole)) {
      const key = JSON.stringify(by.map((name) => sum[name]));
      const total = totals.get(key);
      if (total) for (const name of MEASURES) total[name] = exact(total[name] + exact(sum[name]));
      else totals.set(key, splitOnlyBy(by, sum));
    }
  }
  return [...totals.values()].filter(({ events }) => events > 0);
}

/** For each query, the ends of its span at which every stream is cut. Cuts are only ever added, so these stay true. */
async function loadCuts(
  db: Queryable,
  queries: SumQuery<Dimension>[],
): Promise<(query: SumQuery<Dimension>) => number[]> {
  const endsOf = ({ from, to }: Span): number[] => [from, to].filter((end) => end !== monthOf(end));
  const ids = unique(queries.flatMap((query) => (endsOf(query).length > 0 ? query.projectIds : [])));
  const streams = ids.length > 0 ? await db('trace_streams').whereIn('project_id', ids) : [];
  const cuts = new Map(streams.map((stream) => [`${stream.environment} ${stream.project_id}`, fromJson(stream.cuts)]));
  return (query) =>
    endsOf(query).filter((end) =>
      query.projectIds.every((id) => cuts.get(`${query.environment} ${id}`)?.includes(end)),
    );
}

function unfolded(db: Queryable, query: SumQuery<Dimension>, whole: Span): Knex.QueryBuilder {
  const { projectIds, environment, type, by } = query;
  return db('trace_batch_sums')
    .whereIn('project_id', projectIds)
    .where({ environment, type })
    .where('last_day', '>=', whole.from)
    .where('first_day', '<', whole.to)
    .select(db.raw([...by, ...MEASURES].map(() => 'null').join()), 'project_id', 'sums');
}

function* wantedOf(
  sums: DaySum[],
  project: string,
  query: SumQuery<Dimension>,
  whole: Span,
): Generator<EventSum<Dimension>> {
  const assetIds = query.assetIds && new Set(query.assetIds);
  for (const [, start, asset, platform, territory, currency, events, quantity, amount] of sums) {
    if (start < whole.from || start >= whole.to || assetIds?.has(asset) === false) continue;
    const named = {
      asset: asset || null,
      platform: platform || null,
      territory: territory || null,
      currency: currency || null,
    };
    if (FILTERS.some((name) => query[name] !== undefined && query[name] !== named[name])) continue;
    yield { project, day: dayOf(start), month: monthOf(start), ...named, events, quantity, amount };
  }
}

/** A batch's sum names every dimension, and would pass off its own as that of the total. */
function splitOnlyBy(by: readonly Dimension[], sum: EventSum<Dimension>): EventSum<Dimension> {
  for (const name of DIMENSIONS) if (!by.includes(name)) Reflect.deleteProperty(sum, name);
  for (const name of MEASURES) exact(sum[name]);
  return sum;
}

/** No one stream can be too large, but several can together. */
function exact(total: number): number {
  if (Number.isSafeInteger(total)) return total;
  throw new Problem('limit-reached', 'This total is too large to state exactly. Choose fewer projects or days.');
}
