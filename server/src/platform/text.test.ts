import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findUnstorable, fold, isStorable, sortKey, trimmedText } from './text';

it.each([
  ['Café', 'cafe'],
  ['Straße', 'strasse'],
  ['Łódź', 'lodz'],
  ['Søren Æble', 'soren aeble'],
  ['ＦＯＸ', 'fox'],
  ['ガラス', 'ガラス'],
])('folds %s to %s', (text, folded) => {
  expect(fold(text)).toBe(folded);
});

it('measures text once it is trimmed, in characters', () => {
  expect(trimmedText(' abc ', '/title', 3)).toBe('abc');
  expect(() => trimmedText(' 🐉🐉 ', '/title', 3)).toThrow('title must be at least 3 characters long.');
});

it('makes a sort key that fits its column, never cutting a character in two', () => {
  const property = fc.property(fc.string({ unit: 'grapheme', maxLength: 200, size: 'max' }), (text) => {
    const key = sortKey(text);
    return [...key].length <= 100 && isStorable(key);
  });
  fc.assert(property, { seed: 1 });
});

it('finds where unstorable text stands', () => {
  expect(findUnstorable({ a: ['🐉', null, 1] })).toBeUndefined();
  expect(findUnstorable({ a: ['fine', { b: 'cut\0off' }] })).toEqual(['a', '1', 'b']);
  expect(findUnstorable({ a: '🐉'.slice(1) })).toEqual(['a']);
});
