// Which of a project's events a license lets its licensor see: those that name its assets or bill under it.
import type { Queryable } from '../../platform/database/connection';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import { type BillingPeriod, billingPeriodsOfEach } from '../licenses/billing-periods';
import { loadStandings } from '../reports/standings';
import type { Span } from './calendar';
import type { EventFilter } from './spans';

export interface Sight {
  /** Every asset that was ever on the licenses. */
  assetIds: string[];
  /** When one of them was another licensor's, since an asset can move into an organization. */
  others: (Span & { assetId: string })[];
  periods: BillingPeriod[];
}

/** For one licensor's licenses on one project. */
export async function sightOf(db: Queryable, licenses: LicenseRow[]): Promise<Sight> {
  const ids = licenses.map(({ id }) => id);
  const assetIds = await db('license_assets').whereIn('license_id', ids).distinct().pluck('asset_id');
  return {
    assetIds,
    others: licenses[0] ? await heldByOthers(db, licenses[0], assetIds) : [],
    periods: [...(await billingPeriodsOfEach(db, licenses)).values()].flat(),
  };
}

async function heldByOthers(
  db: Queryable,
  { project_id, licensor_id }: LicenseRow,
  assetIds: string[],
): Promise<Sight['others']> {
  const theirs = db('licenses').where({ project_id }).whereNot({ licensor_id }).select('id');
  const moved = await db('license_assets')
    .whereIn('license_id', theirs)
    .whereIn('asset_id', assetIds)
    .distinct()
    .pluck('asset_id');
  if (moved.length === 0) return [];
  // Whose an asset was does not depend on today's date.
  const standings = (await loadStandings(db, [project_id], Infinity)).get(project_id);
  return moved.flatMap((assetId) =>
    (standings?.get(assetId) ?? []).flatMap(({ licensorId, from }, index, all) => {
      const span = { from: index === 0 ? 0 : from, to: all[index + 1]?.from ?? Number.MAX_SAFE_INTEGER };
      return licensorId === licensor_id ? [] : [{ assetId, ...span }];
    }),
  );
}

export function inSight(sight: Sight): EventFilter {
  return (events) => void events.where(namingOwnAsset(sight)).orWhere(billedIn(sight.periods));
}

export function namingOwnAsset({ assetIds, others }: Sight): EventFilter {
  return (events) => {
    events.whereIn('asset_id', assetIds);
    for (const { assetId, from, to } of others)
      events.whereNot((theirs) => void theirs.where('asset_id', assetId).whereBetween('occurred_at', [from, to - 1]));
  };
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
