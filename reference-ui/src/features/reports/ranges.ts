// Reports count days in UTC, as statements do.
import type { ReportInterval } from '@licet/sdk';
import { addMonths } from '../../lib/calendar';
import { DAY_MS } from '../../lib/dates';

/** Both days count. */
export interface Days {
  from: string;
  to: string;
}

export const USUAL_RANGE = 'Last 6 months';

const addDays = (day: string, days: number): string => utcDay(new Date(Date.parse(day) + days * DAY_MS));

export function utcDay(now: Date = new Date()): string {
  return now.toISOString().slice(0, 10);
}

/** Months are whole, so that revenue can be set beside statements. */
export function namedRanges(today: string): Record<string, Days> & { [USUAL_RANGE]: Days } {
  const month = `${today.slice(0, 7)}-01`;
  const year = `${today.slice(0, 4)}-01-01`;
  return {
    'Last 30 days': { from: addDays(today, -29), to: today },
    'This month': { from: month, to: today },
    'Last month': { from: addMonths(month, -1), to: addDays(month, -1) },
    [USUAL_RANGE]: { from: addMonths(month, -5), to: today },
    'Last 12 months': { from: addMonths(month, -11), to: today },
    'This year': { from: year, to: today },
    'Last year': { from: addMonths(year, -12), to: addDays(year, -1) },
  };
}

export function countDays({ from, to }: Days): number {
  return (Date.parse(to) - Date.parse(from)) / DAY_MS + 1;
}

/** "Mar 3 – 9, 2027". */
export function formatDays({ from, to }: Days): string {
  const format = new Intl.DateTimeFormat('en-US', { dateStyle: 'medium', timeZone: 'UTC' });
  return format.formatRange(Date.parse(from), Date.parse(to));
}

/** A month that the range cuts short is given by its days. */
export function formatPeriod(days: Days): string {
  const isMonth = days.from.endsWith('-01') && addDays(days.to, 1) === addMonths(days.from, 1);
  if (!isMonth) return formatDays(days);
  return new Date(days.from).toLocaleDateString('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' });
}

export function formatTick(day: string, interval: ReportInterval): string {
  const finer = interval === 'month' ? ({ year: 'numeric' } as const) : ({ day: 'numeric' } as const);
  return new Date(day).toLocaleDateString('en-US', { month: 'short', ...finer, timeZone: 'UTC' });
}
