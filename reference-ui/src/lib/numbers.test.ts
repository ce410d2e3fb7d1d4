import { expect, test } from 'vitest';
import { formatBytes, formatCount } from './numbers';

test.each([
  [0, '0 B'],
  [999, '999 B'],
  [1500, '1.5 kB'],
  [999_999, '1 MB'],
  [2_254_857_830, '2.3 GB'],
])('%i bytes read "%s"', (bytes, text) => {
  expect(formatBytes(bytes)).toBe(text);
});

test('only one of a thing is singular', () => {
  expect([0, 1, 1200].map((count) => formatCount(count, 'asset'))).toEqual(['0 assets', '1 asset', '1,200 assets']);
});
