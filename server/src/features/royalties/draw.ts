// What statements say. Pure, so a draft and the statement that follows it cannot differ.
import type { Schema } from '../../platform/api';
import { groupBy, sumOf, unique } from '../../platform/collections';
import { sumOfShares } from '../../platform/money';

type Line = Schema<'StatementLine'>;
export type Figures = Schema<'StatementFigures'> & Pick<Schema<'Statement'>, 'eventsRevision'>;

/** The revenue of one month and currency under one set of terms. */
export interface BilledSum {
  month: string;
  currency: string;
  period: Schema<'BilledRevenue'>;
}

/** All that a license's next statements are drawn from. */
export interface Book {
  licenseId: string;
  /** The last month of the term. Later ones have a statement only if something is to be adjusted. */
  lastMonth: string;
  fixedFee?: Schema<'Money'>;
  eventsRevision: number;
  /** In order of time. */
  billed: BilledSum[];
  /** The months with usage of the license's assets. */
  used: string[];
  confirmed: string[];
  /** Oldest first. */
  issued: Figures[];
}

/** The statements of these months, each drawn as if those before it had been issued. */
export function drawMonths(book: Book, months: string[]): Figures[] {
  const all = [...book.issued];
  for (const month of months) all.push(...drawMonth({ ...book, issued: all }, month));
  return all.slice(book.issued.length);
}

/** What a month's revenue in one currency earns, rounded once. */
export function royaltyOn(periods: Schema<'BilledRevenue'>[]): number {
  return sumOfShares(periods.map(({ revenue, share }) => ({ amount: revenue, percent: share })));
}

function drawMonth(book: Book, month: string): Figures[] {
  const { licenseId, eventsRevision, fixedFee, billed, issued } = book;
  const currencies = unique([...billed, ...issued, ...(fixedFee ? [fixedFee] : [])].map(({ currency }) => currency));
  const drawn = currencies
    .sort()
    .map((currency) => ({ currency, lines: linesOf(book, month, currency) }))
    .filter(({ lines }) => lines.length > 0);
  // Each month of the term is stated, even if it is empty.
  if (drawn.length === 0 && month <= book.lastMonth) drawn.push({ currency: usualCurrency(issued), lines: [] });

  const reporting = reportingOf(book, month);
  return drawn.map(({ currency, lines }) => {
    const total = sumOf(lines, ({ amount }) => amount);
    const broughtForward = issued.findLast((earlier) => earlier.currency === currency)?.carriedForward ?? 0;
    const [due, carriedForward] = [Math.max(0, total + broughtForward), Math.min(0, total + broughtForward)];
    return { licenseId, month, currency, reporting, eventsRevision, lines, total, broughtForward, due, carriedForward };
  });
}

function linesOf({ billed, issued, fixedFee }: Book, month: string, currency: string): Line[] {
  const sums = groupBy(
    billed.filter((sum) => sum.currency === currency),
    (sum) => sum.month,
  );
  const periodsOf = (of: string): Schema<'BilledRevenue'>[] => sums.get(of)?.map(({ period }) => period) ?? [];
  const stated = issued
    .filter((statement) => statement.currency === currency)
    .flatMap(({ lines, eventsRevision }) => lines.map((line) => ({ ...line, eventsRevision })));
  // The last line about a month holds all that has been stated for it.
  const lastStated = new Map(stated.flatMap((line) => (line.month ? [[line.month, line] as const] : [])));

  const royalty = sums.has(month) ? [revenueLine('Royalty', month, periodsOf(month), 0)] : [];
  const adjustments = unique([...sums.keys(), ...lastStated.keys()])
    .filter((earlier) => earlier < month)
    .sort()
    .flatMap((earlier) => {
      const before = lastStated.get(earlier);
      const line = revenueLine('Adjustment', earlier, periodsOf(earlier), before?.total ?? 0);
      const isUnchanged = line.amount === 0 && line.revenue === (before?.revenue ?? 0);
      return isUnchanged ? [] : [{ ...line, previousRevision: before?.eventsRevision ?? 0 }];
    });
  const fee = fixedFee?.currency === currency ? fixedFee.amount : 0;
  return [...royalty, ...adjustments, ...feeLines(fee, stated.findLast(({ type }) => type === 'FixedFee')?.total ?? 0)];
}

function revenueLine(type: Line['type'], month: string, periods: Line['periods'], alreadyStated: number): Line {
  const [revenue, total] = [sumOf(periods, (period) => period.revenue), royaltyOn(periods)];
  return { type, month, revenue, periods, total, alreadyStated, amount: total - alreadyStated };
}

/** All of the fee on the first statement, and the difference if an amendment changes it. */
function feeLines(total: number, alreadyStated: number): Line[] {
  if (total === alreadyStated) return [];
  return [{ type: 'FixedFee', periods: [], total, alreadyStated, amount: total - alreadyStated }];
}

function reportingOf({ confirmed, used, billed, lastMonth }: Book, month: string): Schema<'ReportingStatus'> {
  if (confirmed.includes(month)) return 'Confirmed';
  const isReported = month > lastMonth || used.includes(month) || billed.some((sum) => sum.month === month);
  return isReported ? 'Reported' : 'NotReported';
}

function usualCurrency(issued: Figures[]): string {
  return issued.at(-1)?.currency ?? 'USD';
}
