import { authorize } from '../../access/rules';
import { fromJson } from '../../platform/database/json';
import type { LicenseAssetRow } from '../../platform/database/tables/licenses';
import type { Handler } from '../../platform/handler';
import { found, Problem } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { assertAvailable } from './availability';
import type { Deal } from './deal';
import { lockDeal } from './load';
import { presentLicense } from './present';
import { saveLicense } from './save';
import { assertPossible } from './steps';

export const removeLicenseAsset: Handler<'removeLicenseAsset'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, now } = change;
    const deal = await lockDeal(change, path.id);
    authorize(actor, 'license.request', deal.license);
    const asset = heldAsset(deal, path.assetId);
    assertPossible('removeAsset', deal, now);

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
    if (body.outcome === 'Approved' && deal.license.term_starts_at !== null)
      await assertAvailable(change, deal, [asset]);

    await db('license_assets').where({ id: asset.id }).update({ status: body.outcome });
    const details = { outcome: body.outcome, comment: body.comment?.trim() || undefined, ...nameOf(asset) };
    return presentLicense(
      change,
      await saveLicense(change, deal.license, { type: 'license.asset_reviewed', ...details }),
    );
  });

function heldAsset(deal: Deal, assetId: string): LicenseAssetRow {
  return found(
    deal.assets.find((asset) => asset.asset_id === assetId),
    'licensed asset',
  );
}

function nameOf(asset: LicenseAssetRow): { assetId: string; assetTitle: string } {
  return { assetId: asset.asset_id, assetTitle: fromJson(asset.frozen).title };
}
