import { expect, test } from 'vitest';
import { addMonths, iso } from './clock';

test.each([
  ['2027-03-01T23:30:00.000Z', 12, '2028-03-01T23:30:00.000Z'],
  ['2027-01-31T00:00:00.000Z', 1, '2027-02-28T00:00:00.000Z'],
  ['2028-02-29T12:00:00.000Z', 12, '2029-02-28T12:00:00.000Z'],
  ['2027-08-31T12:00:00.000Z', 6, '2028-02-29T12:00:00.000Z'],
])('%s plus %i months is %s', (from, months, to) => {
  expect(iso(addMonths(Date.parse(from), months))).toBe(to);
});
