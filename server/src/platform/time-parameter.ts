import { readDateOrTime } from './clock';
import { invalidField, invalidParameter } from './problems';

export const DATE_OR_TIME = 'must be a date such as 2027-03-01, or a time such as 2027-03-01T09:30:00Z.';

/** A query parameter that is one end of a range, and is itself inside it. */
export function timeParameter(name: string, text: string | undefined, edge: 'start' | 'end'): number | undefined {
  if (text === undefined) return undefined;
  const time = readDateOrTime(text, edge);
  if (time === undefined) throw invalidParameter(name, `${name} ${DATE_OR_TIME}`);
  return time;
}

/** A later time can lie in a year of five digits in UTC, which no answer could state. */
const LATEST_EXPIRY = Date.UTC(9999, 0);

/** The `expiresAt` of a request's body. Null for none. */
export function readExpiry(typed: string | null | undefined, now: number): number | null {
  if (!typed) return null;
  const expiry = Date.parse(typed);
  if (expiry > now && expiry < LATEST_EXPIRY) return expiry;
  throw invalidField('/expiresAt', 'expiresAt must be in the future, and before the year 9999.');
}
