// Calendar months in UTC, written YYYY-MM so that they compare as text.
import { addMonths, DAY, isoDate, startOfDay } from '../../platform/clock';

const ISSUE_DAY = 10;

export function monthOf(time: number): string {
  return isoDate(time).slice(0, 7);
}

function startOfMonth(month: string): number {
  return startOfDay(`${month}-01`);
}

/** The first moment that is no longer in it. */
export function endOfMonth(month: string): number {
  return addMonths(startOfMonth(month), 1);
}

export function shiftMonth(month: string, months: number): string {
  return monthOf(addMonths(startOfMonth(month), months));
}

/** Both ends count. */
export function monthsBetween(first: string, last: string): string[] {
  const months: string[] = [];
  for (let month = first; month <= last; month = shiftMonth(month, 1)) months.push(month);
  return months;
}

/** The day on which a month's statements are issued, unless it is confirmed sooner. */
export function issueDateOf(month: string): string {
  return isoDate(endOfMonth(month) + (ISSUE_DAY - 1) * DAY);
}

export function lastDueMonth(now: number): string {
  return shiftMonth(monthOf(now - (ISSUE_DAY - 1) * DAY), -1);
}

/** "March 2027". */
export function monthInWords(month: string): string {
  return new Date(startOfMonth(month)).toLocaleDateString('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' });
}
