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

/** As `readAmount` takes it. */
export function writeAmount(minorUnits: number, currency: string): string {
  return toMajorUnits(minorUnits, currency).toFixed(minorDigits(currency));
}

/** In minor units. A number field would read "12,50" as 1,250 and round "10.005"; this refuses both. */
export function readAmount(typed: string, currency: string): number | undefined {
  const digits = minorDigits(currency);
  const [, whole, fraction = ''] = /^(\d+|[1-9]\d{0,2}(?:,\d{3})+)(?:\.(\d*))?$/.exec(typed.trim()) ?? [];
  // With three decimals, "1,250" could be either of two amounts.
  const isAmbiguous = digits === 3 && whole?.includes(',') && fraction === '';
  if (!whole || isAmbiguous || fraction.length > digits) return undefined;
  return Number(whole.replaceAll(',', '') + fraction.padEnd(digits, '0'));
}
