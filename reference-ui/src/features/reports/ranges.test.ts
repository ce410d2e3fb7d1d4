import { expect, test } from 'vitest';
import { countDays, formatPeriod, namedRanges } from './ranges';

test('named ranges cross a new year and a leap day', () => {
  expect(namedRanges('2028-03-01')).toMatchObject({
    'Last 30 days': { from: '2028-02-01', to: '2028-03-01' },
    'Last month': { from: '2028-02-01', to: '2028-02-29' },
    'Last 6 months': { from: '2027-10-01', to: '2028-03-01' },
    'Last year': { from: '2027-01-01', to: '2027-12-31' },
  });
  expect(countDays({ from: '2028-02-01', to: '2028-03-01' })).toBe(30);
});

test('only a whole month goes by its name', () => {
  expect(formatPeriod({ from: '2028-02-01', to: '2028-02-29' })).toBe('February 2028');
  expect(formatPeriod({ from: '2028-02-01', to: '2028-02-28' })).toMatch(/^Feb 1\s–\s28, 2028$/);
  expect(formatPeriod({ from: '2028-02-01', to: '2028-02-01' })).toBe('Feb 1, 2028');
});
