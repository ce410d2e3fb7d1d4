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

/** For comparing and sorting without regard to case or accents, alike on every database. */
export function fold(text: string): string {
  return text
    .normalize('NFKD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC')
    .toLowerCase()
    .replaceAll('ß', 'ss')
    .replaceAll('ς', 'σ');
}

/** Cuts by code points, as database columns count them. */
export function truncate(text: string, length: number): string {
  return text.length <= length ? text : [...text].slice(0, length).join('');
}

export function sortKey(text: string): string {
  return truncate(fold(text), 100).trim();
}
