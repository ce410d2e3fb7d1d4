import { expect, it } from 'vitest';
import { printable, table, toJson } from './output';

const unruly = 'a\u001b[2Jb\u009bc\u202ed\r\ne';

it('shows control characters instead of obeying them', () => {
  expect(printable(unruly)).toBe('a\\u001b[2Jb\\u009bc\\u202ed e');
});

it('keeps text exact in JSON, with the controls escaped', () => {
  expect(toJson({ unruly })).toMatch(/^[ -~\n]+$/);
  expect(JSON.parse(toJson({ unruly }))).toEqual({ unruly });
});

it('lines up wide characters', () => {
  const lines = table(['龍龍龍', 'café'], '', { title: (title) => title, next: () => 'x' }).split('\n');
  expect(lines).toEqual(['TITLE   NEXT', '龍龍龍  x', 'café    x']);
});
