import { expect, test } from 'vitest';
import { formatBytes, formatCount, formatSpan } from './numbers';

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

test('a part of a recording reads from its start to its end, and a moment stands alone', () => {
  expect([formatSpan(0, 10), formatSpan(3595.2, 9.9), formatSpan(42)]).toEqual([
    '0:00–0:10',
    '59:55–1:00:05',
    'at 0:42',
  ]);
});
