import { expect, it } from 'vitest';
import { readLabels } from './labels';

it('trims tags, drops empty ones and keeps the order', () => {
  expect(readLabels([' 🦊 ', '', '🐉', '  ', 'rose', 'rosé'])).toEqual(['🦊', '🐉', 'rose', 'rosé']);
});

it.each([
  ['Fox', 'fox'],
  ['fox', ' fox '],
  ['caf\u00e9', 'cafe\u0301'],
])('takes %s and %s for duplicates', (first, second) => {
  expect(() => readLabels([first, second])).toThrow('already exists');
});

it('allows 20 characters as a person counts them', () => {
  expect(readLabels(['👍🏽'.repeat(20)])).toHaveLength(1);
  expect(() => readLabels(['x'.repeat(21)])).toThrow('no more than 20 characters');
});
