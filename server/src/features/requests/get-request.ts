import { authorize } from '../../access/rules';
import { assetsVisibleTo } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { Context, Handler } from '../../platform/handler';
import { notFound } from '../../platform/problems';
import { loadAccounts } from '../accounts/present';
import { findAsset } from '../assets/load';
import { presentAsset } from '../assets/present';
import { findDeal, loadDeal } from '../licenses/load';
import { openRequestsFor } from './load';
import { presentRequest } from './present';

export const getLicenseRequest: Handler<'getLicenseRequest'> = async (request) =>
  presentRequest(request, await findDeal(request, request.path.id));

export const getRequestInitPage: Handler<'getRequestInitPage'> = async (request) => {
  const { db, actor, query } = request;
  const asset = await findAsset(request, query.assetId);
  authorize(actor, 'asset.read', asset);
  const license = await openRequestsFor(request, asset.id).first<LicenseRow | undefined>();
  return {
    ...(await presentCaller(request)),
    asset: await presentAsset(request, asset),
    license: license && (await presentRequest(request, await loadDeal(db, license))),
  };
};

export const getRequestEditPage: Handler<'getRequestEditPage'> = async (request) => {
  const { db, actor, query, clock } = request;
  const deal = await findDeal(request, query.licenseId);
  const held = deal.assets.find((asset) => asset.asset_id === query.assetId);
  if (!held) throw notFound('asset of this license');
  authorize(actor, 'asset.read', held);
  const asset = await db('assets')
    .where({ id: held.asset_id })
    .where(assetsVisibleTo(actor.accountId, clock.now()))
    .first();
  return {
    ...(await presentCaller(request)),
    asset: asset && (await presentAsset(request, asset)),
    license: await presentRequest(request, deal),
  };
};

async function presentCaller({
  db,
  actor,
}: Context): Promise<Pick<Schema<'RequestEditPage'>, 'user' | 'organization'>> {
  const { userId, accountId } = actor;
  const account = await loadAccounts(db, [userId, accountId]);
  return { user: account(userId), organization: accountId === userId ? undefined : account(accountId) };
}
