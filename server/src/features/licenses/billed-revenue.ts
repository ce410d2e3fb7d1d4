import type { Queryable } from '../../platform/database/connection';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import { addMonths } from '../../platform/clock';
import { groupBy, present, sumOf } from '../../platform/collections';
import { sumEventsOfEach } from '../trace-events/sum-events';
import type { BillingPeriod } from './billing-periods';

/** The revenue of one currency in the part of a billing period that lies in one month. */
export interface BilledRevenue {
  licenseId: string;
  period: BillingPeriod;
  currency: string;
  events: number;
  amount: number;
}

export interface Billing {
  license: Pick<LicenseRow, 'id' | 'project_id'>;
  periods: BillingPeriod[];
}

/** What bills under each license, in order of time. */
export async function sumBilledRevenue(db: Queryable, billings: Billing[]): Promise<BilledRevenue[]> {
  const spans = billings.flatMap(({ license, periods }) => periods.map((period) => ({ license, period })));
  const sums = await sumEventsOfEach(
    db,
    ['month', 'asset'],
    spans.map(({ license, period: { from, to } }) => ({
      projectIds: [license.project_id],
      environment: 'Launch',
      type: 'revenue',
      from,
      to,
    })),
  );

  return spans.flatMap(({ license, period }, index) => {
    const billing = present(sums[index], 'sums')
      .filter(({ asset }) => !period.assetIds || (asset !== null && period.assetIds.includes(asset)))
      .sort((one, other) => one.month - other.month);
    return [...groupBy(billing, ({ month, currency }) => [month, currency].join()).values()].map((alike) => {
      const { month, currency } = present(alike[0], 'sum');
      return {
        licenseId: license.id,
        period: { ...period, from: Math.max(period.from, month), to: Math.min(period.to, addMonths(month, 1)) },
        currency: present(currency, 'currency'),
        events: sumOf(alike, ({ events }) => events),
        amount: sumOf(alike, ({ amount }) => amount),
      };
    });
  });
}
