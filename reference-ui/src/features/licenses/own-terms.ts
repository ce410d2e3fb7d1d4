import type { LicensedAsset, ScheduleField } from '@licet/sdk';
import { formatCount } from '../../lib/numbers';
import { describeScope } from './schedule-facts';

/** What the assets were published with, such as "20% (Fox)" and "15% (3 assets)". Only four fields come from them. */
export function describeOwnTerms(assets: readonly LicensedAsset[], field: ScheduleField): string[] {
  const titles = new Map<string, string[]>();
  for (const { title, terms, status } of assets) {
    const facts: Partial<Record<ScheduleField, string>> = { ...describeScope(terms), revenue: `${terms.revenue}%` };
    const fact = facts[field];
    if (fact && (status === 'Approved' || status === 'Pending')) titles.set(fact, [...(titles.get(fact) ?? []), title]);
  }
  return [...titles].map(([fact, named]) =>
    titles.size === 1 ? fact : `${fact} (${named.length > 2 ? formatCount(named.length, 'asset') : named.join(', ')})`,
  );
}

export function departsFromAssets(assets: readonly LicensedAsset[], field: ScheduleField): boolean {
  return assets.some(
    ({ status, differences }) => (status === 'Approved' || status === 'Pending') && differences.includes(field),
  );
}
