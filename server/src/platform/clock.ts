/** Time is epoch milliseconds everywhere inside the server, and ISO 8601 at its edges. */
export interface Clock {
  now(): number;
}

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;

export const systemClock: Clock = { now: () => Date.now() };

export function iso(time: number): string {
  return new Date(time).toISOString();
}

/** The calendar date in UTC. */
export function isoDate(time: number): string {
  return iso(time).slice(0, 10);
}

/** When a calendar date begins in UTC. */
export function startOfDay(date: string): number {
  return Date.parse(`${date}T00:00:00Z`);
}

/** A date stands for its first or last millisecond in UTC. Undefined for a day that no calendar has. */
export function readDateOrTime(text: string, edge: 'start' | 'end'): number | undefined {
  const day = text.slice(0, 10);
  const time = text === day ? startOfDay(day) + (edge === 'end' ? DAY - 1 : 0) : Date.parse(text);
  // `Date` would take February 30 for a day in March.
  return !Number.isNaN(time) && isoDate(startOfDay(day)) === day ? time : undefined;
}

export function optionalIso(time: number | null): string | undefined {
  return time === null ? undefined : iso(time);
}

/** Calendar months in UTC. A day that the later month lacks becomes its last: 31 January + 1 is 28 February. */
export function addMonths(time: number, months: number): number {
  const date = new Date(time);
  const day = date.getUTCDate();
  date.setUTCMonth(date.getUTCMonth() + months);
  if (date.getUTCDate() !== day) date.setUTCDate(0);
  return date.getTime();
}
