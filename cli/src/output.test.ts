import fc from 'fast-check';
import stringWidth from 'string-width';
import { expect, it } from 'vitest';
import { fitColumns, layOut } from './layout';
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

it('lines up emoji, however many code points they take', () => {
  const lines = table(['👩‍👩‍👧', '🇯🇵', '❤️', 'e\u0301'], '', { a: (cell) => cell, b: () => 'x' }).split('\n');
  expect(lines).toEqual(['A   B', '👩‍👩‍👧  x', '🇯🇵  x', '❤️  x', 'e\u0301   x']);
});

it('wraps text to the room without losing any, and never breaks an id', () => {
  const id = 'k3Zp8QwN1xRb7TfA';
  const text = fc
    .array(fc.constantFrom('dusk ', 'harbour ', ' 夜景の港の灯台と龍 ', ' 🐉👩‍👩‍👧🐉🐉🐉🐉🐉 ', 'café '))
    .map((words) => words.join(''));
  fc.assert(
    fc.property(text, fc.integer({ min: 28, max: 100 }), (title, room) => {
      const rows = [[id, title]];
      const { widths, fits } = fitColumns(rows, room);
      const shown = layOut(rows, widths);
      expect([fits, shown.startsWith(id)]).toEqual([true, true]);
      for (const line of shown.split('\n')) expect(stringWidth(line)).toBeLessThanOrEqual(room);
      expect(shown.replace(/\s/g, '')).toBe(id + title.replace(/\s/g, ''));
    }),
    { seed: 1 },
  );
});
