// Which of a project's events a license lets its licensor see: those that name its assets or bill under it.
import type { Queryable } from '../../platform/database/connection';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import { type BillingPeriod, billingPeriodsOfEach } from '../licenses/billing-periods';
import type { EventFilter } from './spans';

export interface Sight {
  /** Every asset that was ever on the licenses. */
  assetIds: string[];
  periods: BillingPeriod[];
}

/** For licenses of one project. */
export async function sightOf(db: Queryable, licenses: LicenseRow[]): Promise<Sight> {
  const ids = licenses.map(({ id }) => id);
  return {
    assetIds: await db('license_assets').whereIn('license_id', ids).distinct().pluck('asset_id'),
    periods: [...(await billingPeriodsOfEach(db, licenses)).values()].flat(),
  };
}

export function inSight({ assetIds, periods }: Sight): EventFilter {
  return (events) => void events.whereIn('asset_id', assetIds).orWhere(billedIn(periods));
}

/** The SQL form of `periodOfRevenue`. */
export function billedIn(periods: BillingPeriod[]): EventFilter {
  return (events) => {
    events.where({ environment: 'Launch', type: 'revenue' }).where((any) => {
      any.whereRaw('1 = 0');
      for (const { from, to, assetIds } of periods) {
        any.orWhere((period) => {
          period.where('occurred_at', '>=', from).where('occurred_at', '<', to);
          if (assetIds) period.whereIn('asset_id', assetIds);
        });
      }
    });
  };
}
