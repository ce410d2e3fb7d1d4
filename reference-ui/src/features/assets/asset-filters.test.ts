import { expect, test } from 'vitest';
import { NO_FILTERS, readFilters, writeFilters } from './asset-filters';

test('filters survive the trip through the URL', () => {
  const params = writeFilters(new URLSearchParams(), { search: 'c++', useCase: ['Film & Video', 'Games'], page: 3 });
  expect(readFilters(new URLSearchParams(params.toString()), 12)).toMatchObject({
    search: 'c++',
    useCase: ['Film & Video', 'Games'],
    page: 3,
  });
});

test('a new filter goes back to the first page and keeps other parameters', () => {
  const params = writeFilters(new URLSearchParams('page=4&after=cursor&project=p1'), { type: ['Audio'] });
  expect(params.toString()).toBe('project=p1&type=Audio');
});

test('cleared filters and defaults leave the URL', () => {
  const current = new URLSearchParams('usecase=Games&owner=o1&sortOrder=asc');
  expect(writeFilters(current, { ...NO_FILTERS, sortOrder: 'desc' }).toString()).toBe('');
});

test('values that mean nothing are ignored', () => {
  expect(readFilters(new URLSearchParams('type=Sculpture&type=Image&sortField=price&page=x'), 12)).toMatchObject({
    type: ['Image'],
    sortField: 'createdAt',
    page: 1,
  });
});
