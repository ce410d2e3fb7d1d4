import type { Schema } from '../../platform/api';
import { isoDate } from '../../platform/clock';
import { type Cell, writeCsv } from '../../platform/csv';
import type { Handler } from '../../platform/handler';
import { inMajorUnits } from '../../platform/money';
import { linkToGenerated } from '../files/generated-files';
import { lookInto } from './get-reports';
import type { Question, ReportRequest } from './question';
import { type RevenueTables, revenueTables } from './revenue';
import { type Tables, tablesOf } from './tables';

type Table = Schema<'RevenueTable'>;

/** Cells by their heading. */
type Line = Record<string, Cell>;

/** The headings that tell a table's rows apart. */
const NAMING: Record<Table, string[]> = {
  periods: ['From', 'To'],
  assets: ['Asset', 'Asset ID'],
  projects: ['Project', 'Project ID'],
  platforms: ['Platform'],
  territories: ['Territory', 'Code'],
  flags: ['Reason', 'Asset', 'Project', 'Platform', 'Territory', 'From', 'To', 'Asset ID', 'License ID'],
  licenses: ['Project', 'Other party', 'Share (%)', 'License ID'],
};

export const getActivityReportCsvLink: Handler<'getActivityReportCsvLink'> = async (request) => {
  const { table = 'periods' } = request.query;
  const { question, facts, titles } = await lookInto(request, 'usage');
  const lines = linesOf(table, tablesOf(question, facts, titles), 'Uses', (uses) => uses);
  return linkToTable(request, question, table, ['Events', 'Uses', ...(table === 'flags' ? [] : ['Flagged'])], lines);
};

export const getRevenueReportCsvLink: Handler<'getRevenueReportCsvLink'> = async (request) => {
  const { table = 'periods' } = request.query;
  const { question, facts, titles } = await lookInto(request, 'revenue');
  const all = await revenueTables(request, question, facts, titles);
  const lines = all
    .filter(({ currency }) => currency === (question.currency ?? currency))
    .flatMap((tables) => revenueLines(table, tables));
  const flagged = table === 'flags' || table === 'licenses' ? [] : ['Flagged'];
  const owed = table === 'periods' || table === 'licenses' ? ['Share owed'] : [];
  return linkToTable(request, question, table, ['Currency', 'Events', 'Revenue', ...flagged, ...owed], lines);
};

function revenueLines(table: Table, tables: RevenueTables): Line[] {
  const { currency } = tables;
  const major = (amount?: number): Cell => inMajorUnits(amount, currency);
  if (table !== 'licenses')
    return linesOf(table, tables, 'Revenue', major).map((line) => ({ ...line, Currency: currency }));
  return tables.licenses.map((row) => ({
    Project: row.projectName,
    'Other party': row.otherParty,
    'Share (%)': row.shares.length === 1 ? row.shares[0] : row.shares.join(', then '),
    'License ID': row.licenseId,
    Currency: currency,
    Events: row.events,
    Revenue: major(row.billed),
    'Share owed': major(row.owed),
  }));
}

function linesOf(
  table: Schema<'ActivityTable'>,
  tables: Tables,
  measure: string,
  cell: (value?: number) => Cell,
): Line[] {
  const figures = (row: { events: number; total: number; flagged?: number; owed?: number }): Line => ({
    Events: row.events,
    [measure]: cell(row.total),
    Flagged: cell(row.flagged),
    'Share owed': cell(row.owed),
  });
  if (table === 'periods') return tables.periods.map((row) => ({ From: row.from, To: row.to, ...figures(row) }));
  if (table === 'flags') {
    return tables.flags.map((row) => ({
      Reason: row.reason,
      Asset: row.assetTitle,
      Project: row.projectName,
      Platform: row.platform,
      Territory: row.territory,
      From: row.from,
      To: row.to,
      'Asset ID': row.assetId,
      'License ID': row.licenseId,
      ...figures(row),
    }));
  }
  const [name = '', key = ''] = NAMING[table];
  return tables[table].map((row) => ({ [name]: row.name, [key]: row.key, ...figures(row) }));
}

function linkToTable(
  request: ReportRequest,
  { party, range, filters }: Question,
  table: Table,
  figures: string[],
  lines: Line[],
): Promise<Schema<'SignedLink'>> {
  const columns = Object.fromEntries(
    [...NAMING[table], ...figures].map((heading) => [heading, (line: Line) => line[heading]]),
  );
  const report = filters.type === 'usage' ? 'activity' : 'revenue';
  const name = [report, table, party, filters.environment, isoDate(range.from), isoDate(range.to - 1)].join('-');
  return linkToGenerated(request, {
    filename: `${name.toLowerCase()}.csv`,
    needs: 'reports:read',
    content: writeCsv(columns, [lines]),
  });
}
