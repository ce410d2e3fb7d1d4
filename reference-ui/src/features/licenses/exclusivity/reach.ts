import type { GrantScope } from '@licet/sdk';
import { describeScope } from '../schedule-facts';

/** "Exclusive · Gaming · JP, US". A single list of countries needs no name for its row. */
export function describeReach(scope: GrantScope): string {
  const { exclusivity, platforms, territories } = describeScope(scope);
  const [row, another] = scope.territories;
  const countries = !another && row?.criteria === 'Includes' ? row.values?.join(', ') : undefined;
  return [exclusivity, platforms, countries ?? territories].join(' · ');
}
