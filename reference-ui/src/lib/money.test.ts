import { expect, test } from 'vitest';
import { formatMoney, readAmount, toMinorUnits } from './money';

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

test.each([
  [' 1,250.5 ', 'USD', 125_050],
  ['1,250', 'JPY', 1250],
  ['1.250', 'KWD', 1250],
  ['1,250', 'KWD', undefined],
  ['12,50', 'EUR', undefined],
  ['1.234,50', 'EUR', undefined],
  ['10.005', 'USD', undefined],
  ['1.250', 'JPY', undefined],
  ['', 'USD', undefined],
])('"%s" typed in %s is %s minor units', (typed, currency, amount) => {
  expect(readAmount(typed, currency)).toBe(amount);
});
