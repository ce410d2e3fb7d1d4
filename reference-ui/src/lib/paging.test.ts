import { expect, test } from 'vitest';
import { countPages, pageWindow, readPage } from './paging';

test('the window holds both ends and two neighbours on each side', () => {
  expect(pageWindow(10, 20)).toEqual([1, 'gap', 8, 9, 10, 11, 12, 'gap', 20]);
});

test('a gap never hides a single page', () => {
  expect(pageWindow(1, 5)).toEqual([1, 2, 3, 4, 5]);
});

test('a full window has seven pages, or all that there are', () => {
  expect(pageWindow(1, 20, true)).toEqual([1, 2, 3, 4, 5, 6, 'gap', 20]);
  expect(pageWindow(20, 20, true)).toEqual([1, 'gap', 15, 16, 17, 18, 19, 20]);
  expect(pageWindow(1, 7, true)).toEqual([1, 2, 3, 4, 5, 6, 7]);
  expect(pageWindow(2, 3, true)).toEqual([1, 2, 3]);
});

test('no page starts beyond the furthest offset', () => {
  expect(countPages({ hits: 25, hitsCapped: false, next: 'a' }, 1, 12)).toBe(3);
  expect(countPages({ hits: 1000, hitsCapped: true, next: 'a' }, 1, 20)).toBe(51);
  expect(countPages({ hits: 1000, hitsCapped: true, next: 'a' }, 84, 12)).toBe(84);
  expect(readPage('9999', 12)).toBe(84);
});

test('a list that is held whole has no furthest offset', () => {
  expect(countPages({ hits: 5000 }, 1, 20)).toBe(250);
});

test.each([null, '', 'abc', '-3', '1.5'])('page %j is the first page', (text) => {
  expect(readPage(text, 12)).toBe(1);
});
