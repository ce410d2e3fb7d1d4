import fc from 'fast-check';
import { expect, it } from 'vitest';
import { indexTokens, queryTokens } from './tokens';

const finds = (query: string, text: string) =>
  queryTokens(query).every((start) => indexTokens(text).some((token) => token.startsWith(start)));

it.each([
  ['c++', 'C++17 in Pictures'],
  ['c#', 'Notes on C#'],
  ['dragon+', 'Red Dragon'],
  ['red+ dragon', 'Red Dragon'],
  ['a+b', 'A and B'],
  ['its', 'It’s Raining'],
  ['arbre', "L'arbre"],
  ['景', '東京の夜景'],
  ['京の夜', '東京の夜景'],
  ['tokyo', '東京Tokyo'],
  ['야경', '서울의 야경'],
  ['❤', 'With ❤️'],
  ['🇯🇵', 'Made in 🇯🇵'],
])('%s finds %s', (query, text) => {
  expect(queryTokens(query)).not.toEqual([]);
  expect(finds(query, text)).toBe(true);
});

it.each([
  ['c++', 'Castle'],
  ['c++', 'C#'],
  ['agon', 'Dragon'],
  ['夜景', '景色の夜'],
  ['🐉', '🦊'],
  ['🇯🇵', '🇫🇷'],
])('%s does not find %s', (query, text) => {
  expect(finds(query, text)).toBe(false);
});

it('finds any text by itself, with tokens that fit their column', () => {
  const property = fc.property(fc.oneof(fc.string({ unit: 'grapheme' }), fc.string({ size: 'medium' })), (text) => {
    return finds(text, text) && indexTokens(text).every((token) => /^\S{1,64}$/u.test(token));
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
