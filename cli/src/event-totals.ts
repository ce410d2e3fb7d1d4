import type { EventTotals } from '@licet/sdk';
import { code } from 'currency-codes';

/** Such as "1234.50 USD" or "1500 JPY", from minor units. */
export function describeMoney({ amount, currency }: { amount: number; currency: string }): string {
  const digits = code(currency)?.digits ?? 2;
  return `${(amount / 10 ** digits).toFixed(digits)} ${currency}`;
}

export function describeTotals({ events, usage, revenue }: EventTotals): string {
  const figures = [...revenue.map(describeMoney), ...(usage > 0 ? [`usage ${usage}`] : [])];
  return `${events} ${events === 1 ? 'event' : 'events'}${figures.length > 0 ? ` (${figures.join(', ')})` : ''}`;
}
