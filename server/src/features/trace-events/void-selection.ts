import type { Knex } from 'knex';
import type { Schema } from '../../platform/api';
import { iso, readDateOrTime } from '../../platform/clock';
import { groupBy } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import type { EventStream } from '../../platform/database/tables/trace-events';
import { countUpTo } from '../../platform/pagination';
import { invalidField, Problem } from '../../platform/problems';
import { DATE_OR_TIME } from '../../platform/time-parameter';
import { inSight, sightOf } from './sight';
import { broughtBy } from './spans';
import { keyOf } from './streams';

/** A void is one transaction, for which the stream's batches wait. */
const MAX_EVENTS = 1_000_000;

export interface Selected {
  /** A query for the events, which all still count. */
  events: Knex.QueryBuilder;
  totals: Schema<'EventTotals'>;
  /** For each licensor that may see some of the events, the totals of those. */
  licensors: Map<string, Schema<'EventTotals'>>;
}

export async function selectForVoid(
  db: Queryable,
  stream: EventStream,
  selection: Schema<'VoidSelection'>,
  asOfRevision: number,
): Promise<Selected> {
  const events: Knex.QueryBuilder = db('trace_events').where(keyOf(stream));
  await whereSelected(db, events, selection);
  if (selection.ids) assertAllKnown(selection.ids, await events.clone().pluck<string[]>('id'));
  events.whereNull('voided_in').where('added_in', '<=', asOfRevision);
  if (selection.type) events.where('type', selection.type);
  if ((await countUpTo(db, events.clone().select(db.raw('1')), MAX_EVENTS + 1)) > MAX_EVENTS)
    throw new Problem('limit-reached', 'One void takes at most 1,000,000 events. Choose a shorter range of dates.');

  const licenses = await db('licenses').where({ project_id: stream.project_id }).orderBy(['created_at', 'id']);
  const licensors: Selected['licensors'] = new Map();
  for (const [licensorId, own] of groupBy(licenses, (license) => license.licensor_id)) {
    const totals = await totalsOf(db, events.clone().where(inSight(await sightOf(db, own))));
    if (totals.events > 0) licensors.set(licensorId, totals);
  }
  return { events, totals: await totalsOf(db, events.clone()), licensors };
}

async function whereSelected(
  db: Queryable,
  events: Knex.QueryBuilder,
  selection: Schema<'VoidSelection'>,
): Promise<void> {
  const { ids, importId, occurredFrom, occurredTo } = selection;
  if ([ids, importId, occurredFrom ?? occurredTo].filter((way) => way !== undefined).length !== 1)
    throw invalidField('/selection', 'Give exactly one of ids, importId, or occurredFrom with occurredTo.');

  if (ids) events.whereIn('id', ids);
  else if (importId) events.where(await broughtBy(db, importId));
  else {
    const from = rangeEnd('occurredFrom', occurredFrom, 'start');
    const to = rangeEnd('occurredTo', occurredTo, 'end');
    if (to < from) throw invalidField('/selection/occurredTo', 'occurredTo must not be before occurredFrom.');
    events.whereBetween('occurred_at', [from, to]);
  }
}

function rangeEnd(name: string, text: string | undefined, edge: 'start' | 'end'): number {
  const time = text === undefined ? undefined : readDateOrTime(text, edge);
  if (time === undefined) throw invalidField(`/selection/${name}`, `${name} ${DATE_OR_TIME}`);
  return time;
}

/** A mistyped id would otherwise leave its event counting, unnoticed. */
function assertAllKnown(ids: string[], stored: string[]): void {
  const known = new Set(stored);
  const index = ids.findIndex((id) => !known.has(id));
  if (index >= 0) throw invalidField(`/selection/ids/${index}`, `No event has the id ${JSON.stringify(ids[index])}.`);
}

interface Sum {
  currency: string | null;
  events: number;
  quantity: number | null;
  amount: number;
  earliest: number;
  latest: number;
}

async function totalsOf(db: Queryable, events: Knex.QueryBuilder): Promise<Schema<'EventTotals'>> {
  const sums = await events
    .groupBy('currency')
    .orderBy('currency')
    .sum({ quantity: 'quantity', amount: 'amount' })
    .select<Sum[]>('currency', db.raw('count(*) as events, min(occurred_at) as earliest, max(occurred_at) as latest'));
  if (sums.length === 0) return { events: 0, usage: 0, revenue: [] };
  return {
    events: sums.reduce((count, sum) => count + sum.events, 0),
    usage: sums.find(({ currency }) => currency === null)?.quantity ?? 0,
    revenue: sums.flatMap(({ currency, amount }) => (currency === null ? [] : { currency, amount })),
    firstOccurredAt: iso(Math.min(...sums.map((sum) => sum.earliest))),
    lastOccurredAt: iso(Math.max(...sums.map((sum) => sum.latest))),
  };
}
