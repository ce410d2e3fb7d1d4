import type { Knex } from 'knex';
import { authorize } from '../../access/rules';
import { fromJson } from '../../platform/database/json';
import type { Handler } from '../../platform/handler';
import { shareOf } from '../../platform/money';
import { findLicense, loadDeal } from '../licenses/load';
import { scheduleOf } from '../licenses/schedule';

interface Sum {
  name: string;
  total: number;
}

export const getLicenseTotals: Handler<'getLicenseTotals'> = async (request) => {
  const { db, actor, path } = request;
  const license = await findLicense(request, path.id);
  authorize(actor, 'license.viewTotals', license);
  const deal = await loadDeal(db, license);
  const share = scheduleOf(deal).revenue;

  // Only Launch reports dated within the term count. Before contract approval there is no term, and this is empty.
  const end = license.ended_at ?? license.expires_at;
  const sums = (type: string, by: string, of: string): Knex.QueryBuilder =>
    db('trace_events')
      .where({ project_id: license.project_id, environment: 'Launch' })
      .where('type', type)
      .whereNull('voided_in')
      .where('occurred_at', '>=', license.term_starts_at ?? end)
      .where('occurred_at', '<', end)
      .groupBy(by)
      .orderBy(by)
      .sum({ total: of });
  const usage = await sums('usage', 'asset_id', 'quantity').select<Sum[]>('asset_id as name');
  // The share applies to all of the project's revenue, whatever asset an event names.
  const revenue = await sums('revenue', 'currency', 'amount').select<Sum[]>('currency as name');

  const usageByAsset = deal.assets.map((asset) => ({
    assetId: asset.asset_id,
    title: fromJson(asset.frozen).title,
    quantity: usage.find(({ name }) => name === asset.asset_id)?.total ?? 0,
  }));
  return {
    licenseId: license.id,
    share,
    usage: usageByAsset.reduce((sum, { quantity }) => sum + quantity, 0),
    usageByAsset,
    revenue: revenue.map(({ name, total }) => ({ currency: name, amount: total, royalty: shareOf(total, share) })),
  };
};
