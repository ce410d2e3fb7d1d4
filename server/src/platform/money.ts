import { code, codes } from 'currency-codes';

/** The ISO 4217 codes. */
export const currencies: ReadonlySet<string> = new Set(codes());

/** `percent` (two decimals at most) of an amount in minor units. Half a unit rounds away from zero, so a refund undoes its sale. */
export function shareOf(amount: number, percent: number): number {
  const scaled = BigInt(Math.abs(amount)) * BigInt(Math.round(percent * 100));
  const rounded = (scaled + 5000n) / 10000n;
  return Number(amount < 0 ? -rounded : rounded);
}

/** An amount in minor units as a plain decimal, such as "1500.00" for dollars and "1500" for yen. */
export function decimalAmount({ amount, currency }: { amount: number; currency: string }): string {
  const digits = code(currency)?.digits ?? 2;
  // By its digits, since dividing would round a large amount.
  const text = String(Math.abs(amount)).padStart(digits + 1, '0');
  const point = text.length - digits;
  return `${amount < 0 ? '-' : ''}${text.slice(0, point)}${digits > 0 ? '.' : ''}${text.slice(point)}`;
}
