import { code, codes } from 'currency-codes';
import { invalidField } from './problems';

/** The ISO 4217 codes. */
export const currencies: ReadonlySet<string> = new Set(codes());

/**
 * Each share is `percent` (two decimals at most) of an amount in minor units. They are added exactly, and only their sum is
 * rounded. Half a unit rounds away from zero, so a refund undoes its sale.
 */
export function sumOfShares(shares: { amount: number; percent: number }[]): number {
  const scaled = shares.reduce(
    (sum, { amount, percent }) => sum + BigInt(amount) * BigInt(Math.round(percent * 100)),
    0n,
  );
  return Number((scaled + (scaled < 0n ? -5000n : 5000n)) / 10000n);
}

/** An amount in minor units as a plain decimal, such as "1500.00" for dollars and "1500" for yen. */
export function decimalAmount({ amount, currency }: { amount: number; currency: string }): string {
  const digits = code(currency)?.digits ?? 2;
  // By its digits, since dividing would round a large amount.
  const text = String(Math.abs(amount)).padStart(digits + 1, '0');
  const point = text.length - digits;
  return `${amount < 0 ? '-' : ''}${text.slice(0, point)}${digits > 0 ? '.' : ''}${text.slice(point)}`;
}

/** For a spreadsheet's cell, which must be a number. */
export function inMajorUnits(amount: number | undefined, currency: string): number | undefined {
  return amount === undefined ? undefined : Number(decimalAmount({ amount, currency }));
}

/** "1,500.00". */
export function groupedAmount(money: { amount: number; currency: string }): string {
  return decimalAmount(money).replace(/^-?\d+/, (whole) => whole.replace(/\B(?=(\d{3})+$)/g, ','));
}

/** "USD 1,500.00". */
export function amountInWords(money: { amount: number; currency: string }): string {
  return `${money.currency} ${groupedAmount(money)}`;
}

/** An ISO 4217 code, typed in any case. */
export function readCurrency(typed: string, pointer: string): string {
  const currency = typed.toUpperCase();
  if (currencies.has(currency)) return currency;
  throw invalidField(pointer, `"${typed}" is not an ISO 4217 currency code, such as USD or JPY.`);
}
