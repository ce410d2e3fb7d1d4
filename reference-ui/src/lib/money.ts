import { code } from 'currency-codes';

/** ISO 4217 decides. Intl's own table differs for some currencies, such as IQD, and would misplace the point. */
export function minorDigits(currency: string): number {
  return code(currency)?.digits ?? 2;
}

export function formatMoney(minorUnits: number, currency: string): string {
  const digits = minorDigits(currency);
  return toMajorUnits(minorUnits, currency).toLocaleString('en-US', {
    style: 'currency',
    currency,
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

export function toMajorUnits(minorUnits: number, currency: string): number {
  return minorUnits / 10 ** minorDigits(currency);
}

export function toMinorUnits(majorUnits: number, currency: string): number {
  return Math.round(majorUnits * 10 ** minorDigits(currency));
}
