export const DAY_MS = 86_400_000;

const CALENDAR_DATE = /^\d{4}-\d{2}-\d{2}$/;

const UNITS: readonly [Intl.RelativeTimeFormatUnit, number][] = [
  ['year', 365 * 86_400],
  ['month', 30 * 86_400],
  ['day', 86_400],
  ['hour', 3600],
  ['minute', 60],
  ['second', 1],
];
const JUST_NOW_SECONDS = 5;
const relative = new Intl.RelativeTimeFormat('en-US');

function parse(value: string): Date {
  const date = new Date(value);
  if (Number.isNaN(date.getTime())) throw new RangeError('Invalid date provided');
  return date;
}

/** An instant shows in the reader's time zone. A calendar date is the same day everywhere. */
export function formatDate(value: string): string {
  return parse(value).toLocaleDateString('en-US', {
    dateStyle: 'medium',
    timeZone: CALENDAR_DATE.test(value) ? 'UTC' : undefined,
  });
}

export function formatDateTime(value: string): string {
  return parse(value).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short' });
}

/** A proven time reads the same for everyone, and as its certificate prints it. */
export function formatProvenTime(value: string): string {
  return `${parse(value).toISOString().slice(0, 19).replace('T', ' ')} UTC`;
}

export function formatRelativeTime(value: string, now: Date = new Date()): string {
  const seconds = (parse(value).getTime() - now.getTime()) / 1000;
  const match = UNITS.find(([, length]) => Math.abs(seconds) >= length);
  if (!match || Math.abs(seconds) < JUST_NOW_SECONDS) return 'Just now';
  const [unit, length] = match;
  return relative.format(Math.trunc(seconds / length), unit);
}

/** "3 days", in the largest unit that fits. */
export function formatWait(seconds: number): string {
  const match = UNITS.find(([, length]) => length >= 60 && seconds >= length);
  if (!match) return 'under a minute';
  const [unit, length] = match;
  return Math.floor(seconds / length).toLocaleString('en-US', { style: 'unit', unit, unitDisplay: 'long' });
}
