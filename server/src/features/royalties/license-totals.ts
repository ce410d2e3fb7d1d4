import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { groupBy, sumOf } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { Handler } from '../../platform/handler';
import { endOf } from '../licenses/billing-periods';
import { findDeal } from '../licenses/load';
import { scheduleOf } from '../licenses/schedule';
import { sumEvents } from '../trace-events/sum-events';
import { loadBilledSums } from './books';
import { type BilledSum, royaltyOn } from './draw';

export const getLicenseTotals: Handler<'getLicenseTotals'> = async (request) => {
  const { db, actor, path } = request;
  const deal = await findDeal(request, path.id);
  const { license } = deal;
  authorize(actor, 'license.viewTotals', license);

  const usage = await sumEvents(db, {
    projectIds: [license.project_id],
    environment: 'Launch',
    type: 'usage',
    // Before contract approval there is no term, and this is empty.
    from: license.term_starts_at ?? endOf(license),
    to: endOf(license),
    by: ['asset'],
  });
  const usageByAsset = deal.assets.map((held) => ({
    assetId: held.asset_id,
    title: fromJson(held.frozen).title,
    quantity: usage.find(({ asset }) => asset === held.asset_id)?.quantity ?? 0,
  }));
  const billed = groupBy((await loadBilledSums(db, [license]))(license.id), ({ currency }) => currency);
  return {
    licenseId: license.id,
    share: scheduleOf(deal).revenue,
    usage: sumOf(usageByAsset, ({ quantity }) => quantity),
    usageByAsset,
    revenue: [...billed.keys()].sort().map((currency) => totalOf(currency, billed.get(currency) ?? [])),
  };
};

/** Rounded month by month, as the statements are, so that the two agree to the cent. */
function totalOf(currency: string, sums: BilledSum[]): Schema<'RevenueTotal'> {
  const months = [...groupBy(sums, ({ month }) => month).values()];
  return {
    currency,
    amount: sumOf(sums, ({ period }) => period.revenue),
    royalty: sumOf(months, (month) => royaltyOn(month.map(({ period }) => period))),
  };
}
