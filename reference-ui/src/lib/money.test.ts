import { expect, test } from 'vitest';
import { formatMoney, toMinorUnits } from './money';

test.each([
  [123_450, 'USD', '$1,234.50'],
  [-500, 'EUR', '-€5.00'],
  [1200, 'JPY', '¥1,200'],
  [1500, 'IQD', 'IQD\u00a01.500'],
])('%i minor units of %s read "%s"', (amount, currency, text) => {
  expect(formatMoney(amount, currency)).toBe(text);
});

test('a typed amount becomes whole minor units', () => {
  expect(toMinorUnits(19.99, 'USD')).toBe(1999);
  expect(toMinorUnits(500, 'JPY')).toBe(500);
});
