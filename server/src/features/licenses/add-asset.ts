import { authorize } from '../../access/rules';
import type { Queryable } from '../../platform/database/connection';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import type { Context, Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { Problem } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { lockAsset } from '../assets/load';
import { takeUpOffers } from '../offers/take-up';
import { acceptedTerms, assertFits, assertOpenToRequests, assertRoomFor, freeze, frozenColumns } from './acceptance';
import type { Deal } from './deal';
import { lockDeal } from './load';
import { presentLicense } from './present';
import { nextRevision, saveLicense } from './save';
import { assertPossible } from './steps';

export const addLicenseAsset: Handler<'addLicenseAsset'> = (request) =>
  transact(request, async (change) => {
    const deal = await lockDeal(change, change.path.id);
    return presentLicense(change, await addAsset(change, deal, change.path.assetId));
  });

export async function addAsset(change: Change<Context>, deal: Deal, assetId: string): Promise<Deal> {
  const { db, actor, now } = change;
  const { license } = deal;
  authorize(actor, 'license.request', license);
  const asset = await lockAsset(change, assetId);
  assertPossible('addAsset', deal, now);
  if (deal.assets.some((held) => held.asset_id === asset.id))
    throw new Problem('already-exists', `"${asset.title}" is already on this license.`);
  await assertOpenToRequests(change, asset, license.licensee_id);
  assertFits(asset, license);
  assertRoomFor(deal.assets.length + 1);

  const frozen = await freeze(db, asset, await acceptedTerms(db, license, asset));
  const needsApproval =
    frozen.terms.evaluationNeedsApproval || license.phase !== 'Prototype' || (await wasRevoked(db, license));
  await db('license_assets').insert({
    id: newId(),
    license_id: license.id,
    asset_id: asset.id,
    asset_version: asset.version,
    added_in: nextRevision(license),
    status: needsApproval ? 'Pending' : 'Approved',
    ...frozenColumns(frozen),
    accepted_by: actor.userId,
    accepted_at: now,
  });
  const event = { type: 'license.asset_added', assetId: asset.id, assetTitle: asset.title } as const;
  return takeUpOffers(change, await saveLicense(change, license, event), [asset.id]);
}

/** Otherwise a new project, or taking the asset off and adding it again, would undo a revocation at once. */
async function wasRevoked(db: Queryable, { licensor_id, licensee_id }: LicenseRow): Promise<boolean> {
  const revokedAssets = db('license_assets').whereRaw('license_id = licenses.id').where({ status: 'Revoked' });
  const revoked = await db('licenses')
    .where({ licensor_id, licensee_id })
    .where((either) => void either.where({ status: 'Revoked' }).orWhereExists(revokedAssets))
    .first('id');
  return revoked !== undefined;
}
