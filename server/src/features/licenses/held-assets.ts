import { authorize } from '../../access/rules';
import { fromJson } from '../../platform/database/json';
import type { LicenseAssetRow } from '../../platform/database/tables/licenses';
import type { Context, Handler } from '../../platform/handler';
import { found, Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { lockAsset } from '../assets/load';
import { assertNotStopped } from './acceptance';
import { assertAvailable } from './availability';
import { type Deal, dealtAssets } from './deal';
import { afterEnd, withTimeToRespond } from './lifecycle';
import { lockDeal } from './load';
import { presentLicense } from './present';
import { withRenewal } from './renewal';
import { readComment, saveLicense } from './save';
import { withShareFor } from './schedule';
import { assertPossible, removalOf } from './steps';

export const removeLicenseAsset: Handler<'removeLicenseAsset'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, now } = change;
    const deal = await lockDeal(change, path.id);
    authorize(actor, 'license.request', deal.license);
    const asset = heldAsset(deal, path.assetId);
    assertPossible(removalOf(asset), deal, now);

    await db('license_assets').where({ id: asset.id }).update({ removed_at: now });
    return presentLicense(
      change,
      await saveLicense(change, deal.license, { type: 'license.asset_removed', ...nameOf(asset) }),
    );
  });

export const reviewLicenseAsset: Handler<'reviewLicenseAsset'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, body, now } = change;
    const deal = await lockDeal(change, path.id);
    authorize(actor, 'license.decide', deal.license);
    const asset = heldAsset(deal, path.assetId);
    assertPossible('reviewAsset', deal, now);
    if (asset.status !== 'Pending') throw new Problem('wrong-state', `This asset is already ${asset.status}.`);
    // Once the term runs, approving an asset widens the grant.
    const widens = body.outcome === 'Approved' && deal.license.term_starts_at !== null;
    if (widens) {
      await assertNotStopped(change, await lockAsset(change, asset.asset_id), nameOf(asset).assetTitle);
      await assertAvailable(change, deal.license, [asset]);
    }

    await db('license_assets').where({ id: asset.id }).update({ status: body.outcome });
    const license = widens ? withShareFor(deal.license, [asset]) : withTimeToRespond(deal.license, now);
    const details = { outcome: body.outcome, comment: readComment(body.comment), ...nameOf(asset) };
    return presentLicense(change, await saveLicense(change, license, { type: 'license.asset_reviewed', ...details }));
  });

export const revokeLicenseAsset: Handler<'revokeLicenseAsset'> = (request) =>
  transact(request, async (change) => {
    const { path, body } = change;
    const deal = await lockDeal(change, path.id);
    return presentLicense(change, await revokeAsset(change, deal, path.assetId, body.reason));
  });

/** For a locked license, which ends with its last asset. */
export async function revokeAsset(
  change: Change<Context>,
  deal: Deal,
  assetId: string,
  reason: string | undefined,
): Promise<Deal> {
  const { db, actor, now } = change;
  authorize(actor, 'license.decide', deal.license);
  const asset = heldAsset(deal, assetId);
  assertPossible('revokeAsset', deal, now);
  if (asset.status !== 'Approved')
    throw new Problem('wrong-state', `This asset is ${asset.status}. Only an Approved one can be revoked.`);

  const license = await withRenewal(change, deal.license);
  await db('license_assets').where({ id: asset.id }).update({ status: 'Revoked' });
  const comment = readComment(reason);
  const rest = await saveLicense(change, license, { type: 'license.asset_revoked', comment, ...nameOf(asset) });
  if (dealtAssets(rest).length > 0) return rest;

  return saveLicense(change, afterEnd(rest.license, 'Revoked', now, comment ?? null), {
    type: 'license.revoked',
    comment,
  });
}

function heldAsset(deal: Deal, assetId: string): LicenseAssetRow {
  return found(
    deal.assets.find((asset) => asset.asset_id === assetId),
    'licensed asset',
  );
}

function nameOf(asset: LicenseAssetRow): { assetId: string; assetTitle: string } {
  return { assetId: asset.asset_id, assetTitle: fromJson(asset.frozen).title };
}
