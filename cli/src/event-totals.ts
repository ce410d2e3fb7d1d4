import type { EventTotals } from '@licet/sdk';
import { formatMoney } from './money';

export function describeTotals({ events, usage, revenue }: EventTotals): string {
  const figures = [
    ...revenue.map(({ amount, currency }) => formatMoney(amount, currency)),
    ...(usage > 0 ? [`usage ${usage}`] : []),
  ];
  return `${events} ${events === 1 ? 'event' : 'events'}${figures.length > 0 ? ` (${figures.join(', ')})` : ''}`;
}
