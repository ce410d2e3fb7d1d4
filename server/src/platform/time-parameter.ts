import { readDateOrTime } from './clock';
import { invalidParameter } from './problems';

export const DATE_OR_TIME = 'must be a date such as 2027-03-01, or a time such as 2027-03-01T09:30:00Z.';

/** A query parameter that is one end of a range, and is itself inside it. */
export function timeParameter(name: string, text: string | undefined, edge: 'start' | 'end'): number | undefined {
  if (text === undefined) return undefined;
  const time = readDateOrTime(text, edge);
  if (time === undefined) throw invalidParameter(name, `${name} ${DATE_OR_TIME}`);
  return time;
}
