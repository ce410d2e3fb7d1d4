import type { Schema } from '../../platform/api';
import { sumOf, unique } from '../../platform/collections';
import { type Columns, writeCsv } from '../../platform/csv';
import type { Handler } from '../../platform/handler';
import { decimalAmount, inMajorUnits } from '../../platform/money';
import { renderPdf } from '../../platform/pdf/render';
import { linkToGenerated } from '../files/generated-files';
import { findStatement } from './get-statements';
import { closeOfMonth } from './month-close';
import { statementPdf } from './statement-pdf';
import { lineInWords, PAYMENT_STATUS_IN_WORDS, REPORTING_IN_WORDS } from './wording';

type Statement = Schema<'Statement'>;
type CloseRow = Schema<'MonthCloseRow'>;
type Item = Partial<Schema<'StatementLine'>> & { name: string; amount: number };

export const getStatementPdfLink: Handler<'getStatementPdfLink'> = async (request) => {
  const statement = await findStatement(request, request.path.id);
  const filename = `statement-${statement.id}.pdf`;
  return linkToGenerated(request, { filename, needs: 'reports:read', content: drawPdf(statement) });
};

export const getStatementCsvLink: Handler<'getStatementCsvLink'> = async (request) => {
  const statement = await findStatement(request, request.path.id);
  const content = writeCsv(statementColumns(statement), [itemsOf(statement)]);
  return linkToGenerated(request, { filename: `statement-${statement.id}.csv`, needs: 'reports:read', content });
};

export const getMonthCloseCsvLink: Handler<'getMonthCloseCsvLink'> = async (request) => {
  const { month, rows } = await closeOfMonth(request, request.query);
  const content = writeCsv(closeColumns(month), [rows]);
  return linkToGenerated(request, { filename: `royalties-${month}.csv`, needs: 'reports:read', content });
};

async function* drawPdf(statement: Statement): AsyncGenerator<Buffer> {
  yield await renderPdf(statementPdf(statement));
}

/** The amounts add up to what is due, so statements can be pasted under each other and summed. */
function itemsOf({ lines, broughtForward, carriedForward }: Statement): Item[] {
  const items: Item[] = lines.map((line) => ({ ...line, name: lineInWords(line) }));
  if (broughtForward !== 0) items.push({ name: 'Credit brought forward', amount: broughtForward });
  if (carriedForward !== 0) items.push({ name: 'Credit carried forward', amount: -carriedForward });
  return items.length > 0 ? items : [{ name: 'No revenue', amount: 0 }];
}

function statementColumns(statement: Statement): Columns<Item> {
  const money = (amount: number | undefined): number | undefined => inMajorUnits(amount, statement.currency);
  const term = ({ periods = [] }: Item, field: 'share' | 'basis' | 'scope'): string | number | undefined => {
    const values = periods.map((period) => period[field]);
    return unique(values).length > 1 ? values.join(', then ') : values[0];
  };
  const calculation = ({ periods = [] }: Item): string =>
    periods
      .map(({ share, revenue }) => `${share}% of ${decimalAmount({ amount: revenue, currency: statement.currency })}`)
      .join(' + ');
  return {
    Month: () => statement.month,
    Project: () => statement.projectName,
    Licensor: () => statement.licensorName,
    Licensee: () => statement.licenseeName,
    Reporting: () => REPORTING_IN_WORDS[statement.reporting],
    Item: (item) => item.name,
    'Revenue month': (item) => item.month,
    Events: ({ month, periods = [] }) => month && sumOf(periods, (period) => period.eventCount),
    Currency: () => statement.currency,
    Revenue: (item) => money(item.revenue),
    'Share (%)': (item) => term(item, 'share'),
    'Revenue basis': (item) => term(item, 'basis'),
    'Revenue scope': (item) => term(item, 'scope'),
    Calculation: calculation,
    'Owed in all': (item) => money(item.total),
    'Already stated': (item) => money(item.alreadyStated),
    Amount: (item) => money(item.amount),
    'Issued on (UTC)': () => statement.issuedAt.slice(0, 10),
    'Events revision': () => statement.eventsRevision,
    'Statement ID': () => statement.id,
    'License ID': () => statement.licenseId,
  };
}

function closeColumns(month: string): Columns<CloseRow> {
  const money =
    (figure: (row: CloseRow) => number) =>
    (row: CloseRow): number | undefined =>
      inMajorUnits(figure(row), row.currency);
  return {
    Month: () => month,
    Project: (row) => row.projectName,
    'Your role': (row) => row.role,
    Licensor: (row) => row.licensor.displayName,
    Licensee: (row) => row.licensee.displayName,
    Reporting: ({ reporting }) => reporting && REPORTING_IN_WORDS[reporting],
    Status: statusOf,
    Currency: (row) => row.currency,
    Revenue: money((row) => row.revenue),
    Royalty: money((row) => row.royalty),
    Adjustments: money((row) => row.adjustments),
    'Fixed fee': money((row) => row.fixedFee),
    'Brought forward': money((row) => row.broughtForward),
    Due: money((row) => row.due),
    'Carried forward': money((row) => row.carriedForward),
    Paid: money((row) => row.paid),
    'Settled by credit': money((row) => row.credited),
    Outstanding: money((row) => row.outstanding),
    'Outstanding from earlier months': money((row) => row.earlierOutstanding),
    'Statement ID': (row) => row.statementId,
    'License ID': (row) => row.licenseId,
  };
}

function statusOf({ paymentStatus, isDraft }: CloseRow): string {
  if (paymentStatus) return PAYMENT_STATUS_IN_WORDS[paymentStatus];
  return isDraft ? 'Draft' : 'No statement';
}
