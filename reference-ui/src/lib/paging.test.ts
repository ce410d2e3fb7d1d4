import { expect, test } from 'vitest';
import { countPages, pageWindow, readPage } from './paging';

test('the window holds both ends and two neighbours on each side', () => {
  expect(pageWindow(10, 20)).toEqual([1, 'gap', 8, 9, 10, 11, 12, 'gap', 20]);
});

test('a gap never hides a single page', () => {
  expect(pageWindow(1, 5)).toEqual([1, 2, 3, 4, 5]);
});

test('no page starts beyond the furthest offset', () => {
  expect(countPages(25, 12)).toBe(3);
  expect(countPages(5000, 12)).toBe(84);
  expect(readPage('9999', 12)).toBe(84);
});

test.each([null, '', 'abc', '-3', '1.5'])('page %j is the first page', (text) => {
  expect(readPage(text, 12)).toBe(1);
});
