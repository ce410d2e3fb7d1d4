import type { EventTotals } from '@licet/sdk';
import { formatDate } from './dates';
import { formatMoney } from './money';
import { formatCount } from './numbers';

/** One figure for each currency, which are never added together, and one for usage. */
export function totalFigures({ revenue, usage }: EventTotals): string[] {
  const money = revenue.map(({ amount, currency }) => formatMoney(amount, currency));
  return usage > 0 ? [...money, formatCount(usage, 'use')] : money;
}

/** The days in UTC, as statements count them. */
export function formatSpan({ firstOccurredAt, lastOccurredAt }: EventTotals): string | undefined {
  const days = [firstOccurredAt, lastOccurredAt].flatMap((time) => (time ? formatDate(time.slice(0, 10)) : []));
  return [...new Set(days)].join(' to ') || undefined;
}

export function formatUtc(time: string): string {
  return new Date(time).toLocaleString('en-US', { dateStyle: 'medium', timeStyle: 'short', timeZone: 'UTC' });
}
