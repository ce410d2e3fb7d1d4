import fc from 'fast-check';
import { expect, test } from 'vitest';
import { decimalAmount, sumOfShares } from './money';

const shareOf = (amount: number, percent: number) => sumOfShares([{ amount, percent }]);

test('half a minor unit rounds up', () => {
  expect([shareOf(1_000_000, 20), shareOf(10, 15), shareOf(9, 15), shareOf(1000, 1.15), shareOf(-10, 15)]).toEqual([
    200_000, 2, 1, 12, -2,
  ]);
});

test('a share is the nearest whole amount, and a refund undoes it exactly', () => {
  fc.assert(
    fc.property(fc.integer({ min: 0, max: 9e15 }), fc.integer({ min: 0, max: 10_000 }), (amount, basisPoints) => {
      const share = shareOf(amount, basisPoints / 100);
      const error = BigInt(share) * 10_000n - BigInt(amount) * BigInt(basisPoints);
      expect(error > -5000n && error <= 5000n).toBe(true);
      expect(share + shareOf(-amount, basisPoints / 100)).toBe(0);
    }),
    { seed: 1 },
  );
});

test('a decimal amount keeps every digit', () => {
  const of = (amount: number, currency: string) => decimalAmount({ amount, currency });
  expect([of(-5, 'USD'), of(0, 'JPY'), of(1234, 'KWD')]).toEqual(['-0.05', '0', '1.234']);
  expect(of(9_007_199_254_740_990, 'USD')).toBe('90071992547409.90');
});
