import fc from 'fast-check';
import { expect, test } from 'vitest';
import { groupBy, sumOf } from '../../platform/collections';
import { balancesOf, settlementOf } from './balances';
import { type BilledSum, drawMonths, type Figures } from './draw';
import { lastDueMonth, monthsBetween } from './months';

const TERM = monthsBetween('2027-11', '2028-03');
const CLOSES = monthsBetween('2027-11', '2028-07');
const CURRENCIES = ['EUR', 'JPY', 'USD'];
const FEE = { amount: 1234, currency: 'USD' };

const index = (list: unknown[]) => fc.nat(list.length - 1);
const sale = fc.record({
  month: index(TERM),
  half: fc.nat(1),
  currency: fc.constantFrom(...CURRENCIES),
  amount: fc.oneof(fc.integer({ min: -30, max: 30 }), fc.integer({ min: -1e12, max: 1e12 })),
  isVoided: fc.boolean(),
  /** The closes before which it is sent, and the one before which it is voided. */
  sent: fc.array(index(CLOSES), { minLength: 1, maxLength: 3 }),
  voided: index(CLOSES),
});
type Sale = typeof sale extends fc.Arbitrary<infer Value> ? Value : never;

/** In hundredths of a percent, for the two halves of a month. */
type Shares = [number, number];

function billed(sales: Sale[], shares: Shares): BilledSum[] {
  return [...groupBy(sales, ({ month, half, currency }) => `${month} ${half} ${currency}`).values()].map((alike) => {
    const [{ month, half, currency }] = alike;
    const terms = { from: '', to: '', share: shares[half] / 100, basis: 'Gross', scope: 'Project' } as const;
    const period = { ...terms, eventCount: alike.length, revenue: sumOf(alike, ({ amount }) => amount) };
    return { month: TERM[month], currency, period };
  });
}

function stateEveryMonth(sales: Sale[], shares: Shares): Figures[] {
  const issued: Figures[] = [];
  for (const [close, month] of CLOSES.entries()) {
    const known = sales.filter(
      ({ sent, isVoided, voided }) => Math.min(...sent) <= close && !(isVoided && voided <= close),
    );
    const book = {
      licenseId: 'l',
      lastMonth: '2028-03',
      fixedFee: FEE,
      eventsRevision: close,
      used: [],
      confirmed: [],
    };
    issued.push(...drawMonths({ ...book, billed: billed(known, shares), issued }, [month]));
  }
  return issued;
}

/** Worked out apart from the code under test: each month's exact share, rounded half up once. */
function owed(sales: Sale[], shares: Shares, currency: string): number {
  const royalties = TERM.map((_, month) => {
    const counted = sales.filter((each) => !each.isVoided && each.month === month && each.currency === currency);
    const exact = counted.reduce((sum, { amount, half }) => sum + BigInt(amount) * BigInt(shares[half]), 0n);
    const rest = exact % 10_000n;
    return Number(exact / 10_000n) + (rest >= 5000n ? 1 : 0) - (rest <= -5000n ? 1 : 0);
  });
  return sumOf(royalties, (royalty) => royalty) + (currency === FEE.currency ? FEE.amount : 0);
}

test('however late and in whatever order revenue, refunds and voids arrive, the same total is owed', () => {
  const shares = fc.tuple(fc.nat(10_000), fc.nat(10_000));
  fc.assert(
    fc.property(fc.array(sale, { maxLength: 30, size: 'max' }), shares, (sales, agreed) => {
      const issued = stateEveryMonth(sales, agreed);
      for (const currency of CURRENCIES) {
        const own = issued.filter((statement) => statement.currency === currency);
        const credit = own.at(-1)?.carriedForward ?? 0;
        expect(sumOf(own, ({ due }) => due) + credit).toBe(owed(sales, agreed, currency));
        expect(own.filter(({ due, carriedForward }) => due < 0 || (due > 0 && carriedForward !== 0))).toEqual([]);

        const statements = own.map((each) => ({ ...each, license_id: 'l', carried_forward: each.carriedForward }));
        const dues = { statements, payments: [{ license_id: 'l', currency, amount: 20 }], isFullyStated: true };
        const left = owed(sales, agreed, currency) - 20;
        expect(balancesOf(dues)).toMatchObject([{ outstanding: left }]);
        expect(sumOf(statements, (each) => settlementOf(dues, each).outstanding)).toBe(Math.max(0, left));
      }
    }),
    { seed: 20_270_310, numRuns: 500 },
  );
});

test('a month is due from the first moment of the 10th, in UTC', () => {
  expect(lastDueMonth(Date.parse('2028-01-09T23:59:59.999Z'))).toBe('2027-11');
  expect(lastDueMonth(Date.parse('2028-01-10T00:00:00.000Z'))).toBe('2027-12');
});
