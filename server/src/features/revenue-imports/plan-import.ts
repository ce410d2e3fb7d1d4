import { forEachInSlices } from '../../../../common/slices';
import type { Moment } from '../../../../common/spreadsheets/dates';
import type { Row } from '../../../../common/spreadsheets/table';
import type { Schema } from '../../platform/api';
import { DAY, iso } from '../../platform/clock';
import { groupBy, present, sumOf } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import type { EventContent } from '../../platform/database/tables/trace-events';
import { invalidField } from '../../platform/problems';
import { truncate } from '../../platform/text';
import { loadStandings } from '../reports/standings';
import { hasRoomFor } from '../trace-events/store-events';
import type { Layout } from './columns';
import { Fault } from './fault';
import { matchSales } from './match-sales';
import type { ReadFile } from './read-file';
import { isSale, type Sale } from './read-sales';

const SAMPLE_SIZE = 10;
const TOO_LARGE = "With this file, the project's totals would be too large to state exactly. Check the amount column.";

const ID_FAULTS = {
  conflict: new Fault('id', 'id-conflict', 'This id was already reported with other content. Void that event first.'),
  repeated: new Fault('id', 'id-conflict', 'An earlier row has this id. Give each row its own, or read no id column.'),
};

export interface Plan extends Pick<Schema<'ImportPreview'>, 'counts' | 'totals' | 'sample' | 'skipped' | 'rejected'> {
  events: EventContent[];
}

/** What importing the file now would do. The preview shows it, and the import carries it out. */
export async function planImport(db: Queryable, { stream, rows, layout }: ReadFile, now: number): Promise<Plan> {
  const matches = await matchSales(db, stream, rows.map(({ outcome }) => outcome).filter(isSale));
  const timeOf = await timeKeeper(db, stream.project_id, now);
  const plan: Omit<Plan, 'counts' | 'totals'> = { events: [], sample: [], skipped: [], rejected: [] };
  const { events, sample, skipped, rejected } = plan;
  let duplicates = 0;

  function take(row: Row, sale: Sale): void {
    const { id, state } = present(matches.get(sale), 'match');
    if (state === 'voided') skipped.push({ row: row.number, reason: state });
    else if (state === 'conflict' || state === 'repeated') rejected.push(presentFault(row, ID_FAULTS[state], layout));
    else {
      const { amount, currency, assetId, platform, territory } = sale;
      const time = timeOf(sale.moment);
      const isNew = state === 'new';
      if (isNew) events.push(toEvent(id, time, sale));
      else duplicates++;
      if (sample.length === SAMPLE_SIZE) return;
      sample.push({
        row: row.number,
        id,
        occurredAt: iso(time),
        amount,
        currency,
        assetId,
        platform,
        territory,
        isNew,
      });
    }
  }

  await forEachInSlices(rows, ({ row, outcome }) => {
    if (isSale(outcome)) take(row, outcome);
    else if (outcome instanceof Fault) rejected.push(presentFault(row, outcome, layout));
    else skipped.push({ row: row.number, reason: outcome });
  });
  // The preview must not show totals that are rounded, nor offer an import that cannot be stored.
  if (!(await hasRoomFor(db, stream, events))) throw invalidField('/path', TOO_LARGE, 'limit-reached');
  const counts = { accepted: events.length, duplicates, skipped: skipped.length, rejected: rejected.length };
  return { ...plan, counts, totals: totalsOf(events) };
}

/**
 * A date alone stands for the start of its day, unless a license came into force later that day. Otherwise the sales of
 * launch day would fall just before it, unbilled and flagged.
 */
async function timeKeeper(db: Queryable, projectId: string, now: number): Promise<(moment: Moment) => number> {
  const terms = await db('licenses').where({ project_id: projectId }).pluck('term_starts_at');
  const standings = [...((await loadStandings(db, [projectId], now)).get(projectId)?.values() ?? [])].flat();
  const starts = [...terms, ...standings.filter(({ state }) => state === 'active').map(({ from }) => from)];
  const ascending = starts.filter((time) => time !== null).sort((a, b) => a - b);
  const lastOfDay = new Map(ascending.map((time) => [time - (time % DAY), time]));
  return ({ start, lengthMs }) => (lengthMs === DAY ? (lastOfDay.get(start) ?? start) : start);
}

function toEvent(id: string, time: number, sale: Sale): EventContent {
  return {
    id,
    type: 'revenue',
    occurred_at: time,
    asset_id: sale.assetId ?? null,
    quantity: null,
    amount: sale.amount,
    currency: sale.currency,
    platform: sale.platform ?? null,
    territory: sale.territory ?? null,
    url: null,
  };
}

function presentFault(row: Row, { field, code, message }: Fault, layout: Layout): Schema<'RejectedRow'> {
  // Without a currency column, the currency is missing from the amount.
  const index = field && (layout.indexes[field] ?? (field === 'currency' ? layout.indexes.amount : undefined));
  if (index === undefined) return { row: row.number, code, message };
  const value = truncate(String(row.cells[index]), 100);
  return { row: row.number, column: layout.headings[index], value, code, message };
}

function totalsOf(events: EventContent[]): Schema<'EventTotals'> {
  const times = events.map((event) => event.occurred_at).sort((a, b) => a - b);
  const [first, last] = [times[0], times.at(-1)];
  const revenue = [...groupBy(events, ({ currency }) => currency ?? '')]
    .map(([currency, own]) => ({ currency, amount: sumOf(own, ({ amount }) => amount ?? 0) }))
    .sort((a, b) => a.currency.localeCompare(b.currency));
  const span = first !== undefined && last !== undefined && { firstOccurredAt: iso(first), lastOccurredAt: iso(last) };
  return { events: events.length, usage: 0, revenue, ...span };
}
