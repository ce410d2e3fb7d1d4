// Months are text from end to end (2027-03), and in UTC, as statements are.
import { addMonths } from '../../lib/calendar';

export function formatMonth(month: string): string {
  return new Date(`${month}-01`).toLocaleDateString('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' });
}

export function readMonth(text: string | null): string | undefined {
  return text && /^2\d{3}-(0[1-9]|1[0-2])$/.test(text) ? text : undefined;
}

export function lastDayOf(month: string): string {
  const date = new Date(addMonths(`${month}-01`, 1));
  date.setUTCDate(0);
  return date.toISOString().slice(0, 10);
}

/** Newest first, and both ends count. */
export function monthsBack(last: string, first: string): string[] {
  const months: string[] = [];
  for (let day = `${last}-01`; day >= first; day = addMonths(day, -1)) months.push(day.slice(0, 7));
  return months;
}
