import { expect, test } from 'vitest';
import { readScore } from './cells';

test('a score is a share or a percentage, and a cell full of digits is none', () => {
  expect(['0.97', ',97', '97', '97 %', '9.7E-1'].map(readScore)).toEqual(Array(5).fill(0.97));
  for (const text of ['101', '0.9.7', '.', `${'1'.repeat(1e6)}x`]) expect(readScore(text)).toBeUndefined();
});
