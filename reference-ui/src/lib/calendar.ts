// Calendar dates are text from end to end (2027-03-01), so that no time zone can move them.

export const DATE_MASK = 'YYYY/MM/DD';

/** The day that the reader's own calendar shows. */
export function today(now: Date = new Date()): string {
  return dayOf(now.getFullYear(), now.getMonth(), now.getDate());
}

/** The same day of a later month, or that month's last. */
export function addMonths(date: string, months: number): string {
  const start = new Date(date);
  const [year, month] = [start.getUTCFullYear(), start.getUTCMonth() + months];
  const [same, last] = [dayOf(year, month, start.getUTCDate()), dayOf(year, month + 1, 0)];
  return same < last ? same : last;
}

/** Reads YYYY/MM/DD. The year must come first, since 03/04/2027 is two different days. */
export function readDate(typed: string): string | undefined {
  const text = typed.trim();
  const parts = /^(\d{4})[-/.](\d\d?)[-/.](\d\d?)$/.exec(text) ?? /^(\d{4})(\d\d)(\d\d)$/.exec(text);
  if (!parts) return undefined;
  const [, year = '', month = '', day = ''] = parts;
  const date = `${year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
  return dayOf(Number(year), Number(month) - 1, Number(day)) === date ? date : undefined;
}

export function maskDate(date: string): string {
  return date.replaceAll('-', '/');
}

function dayOf(year: number, monthIndex: number, day: number): string {
  return new Date(Date.UTC(year, monthIndex, day)).toISOString().slice(0, 10);
}
