// Events have no index by import or by void, which every batch would pay for. Both know when their events occurred.
import type { Knex } from 'knex';
import type { Schema } from '../../platform/api';
import type { Queryable } from '../../platform/database/connection';
import { fromJson } from '../../platform/database/json';

export type EventFilter = (events: Knex.QueryBuilder) => void;

export function within({ firstOccurredAt, lastOccurredAt }: Schema<'EventTotals'>): EventFilter {
  const span: [number, number] =
    firstOccurredAt && lastOccurredAt ? [Date.parse(firstOccurredAt), Date.parse(lastOccurredAt)] : [0, -1];
  return (events) => void events.whereBetween('occurred_at', span);
}

export async function broughtBy(db: Queryable, importId: string): Promise<EventFilter> {
  const row = await db('revenue_imports').where({ id: importId }).first('totals');
  return (events) => {
    events.where('import_id', importId);
    if (row) events.where(within(fromJson(row.totals)));
  };
}
