import { code } from 'currency-codes';
import { CliError } from './exit-codes';

/** "1250.50 USD". By its digits, since dividing would round a large amount. */
export function formatMoney(minorUnits: number, currency: string): string {
  const digits = code(currency)?.digits ?? 2;
  const text = String(Math.abs(minorUnits)).padStart(digits + 1, '0');
  const decimal = digits === 0 ? text : `${text.slice(0, -digits)}.${text.slice(-digits)}`;
  return `${minorUnits < 0 ? '-' : ''}${decimal} ${currency}`;
}

/** Takes no separators of thousands, since 1,250 is two different amounts. */
export function readMoney(typed: string, typedCurrency: string): { amount: number; currency: string } {
  const { code: currency, digits = 0 } = code(typedCurrency) ?? {};
  if (!currency) throw new CliError(`"${typedCurrency}" is not an ISO 4217 currency code, such as USD.`, 'usage');
  const [, whole, fraction = ''] = /^(\d+)(?:\.(\d+))?$/.exec(typed) ?? [];
  if (!whole || fraction.length > digits)
    throw new CliError(
      `"${typed}" is not an amount in ${currency}. Write it without separators, like ${(1250).toFixed(digits)}.`,
      'usage',
    );
  return { amount: Number(whole + fraction.padEnd(digits, '0')), currency };
}
