import { fold } from '../../../common/fold';
import { invalidField } from './problems';

/** The contract checks lengths before trimming, so "   " would pass it as a title. */
export function trimmedText(value: string, pointer: string, minLength: number): string {
  const text = value.trim();
  if ([...text].length >= minLength) return text;
  const field = pointer.slice(1).replaceAll('/', '.');
  throw invalidField(
    pointer,
    minLength === 1 ? `${field} must not be blank.` : `${field} must be at least ${minLength} characters long.`,
  );
}

/** SQLite cuts a text off at a NUL, and half of a surrogate pair has no UTF-8 form. */
export function isStorable(text: string): boolean {
  return !text.includes('\0') && !/\p{Cs}/u.test(text);
}

/** The names that lead to the first text in a parsed JSON value that cannot be stored. */
export function findUnstorable(value: unknown): string[] | undefined {
  if (typeof value === 'string') return isStorable(value) ? undefined : [];
  if (typeof value !== 'object' || value === null) return undefined;
  for (const [name, member] of Object.entries(value)) {
    const below = isStorable(name) ? findUnstorable(member) : [];
    if (below) return [name, ...below];
  }
  return undefined;
}

export const UNSTORABLE = 'must not hold a NUL character or half of a surrogate pair';

export { fold };

/** Cuts by code points, as database columns count them. */
export function truncate(text: string, length: number): string {
  return text.length <= length ? text : [...text].slice(0, length).join('');
}

/** Nothing in it can begin a line, steer a terminal or turn the text around. */
export function oneLine(text: string): string {
  return text.replace(/[\s\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]+/gu, ' ').trim();
}

export function sortKey(text: string): string {
  return truncate(fold(text), 100).trim();
}
