import { authorize } from '../../access/rules';
import { present } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { fromJson, toJson } from '../../platform/database/json';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { FrozenAsset, LicenseRow } from '../../platform/database/tables/licenses';
import type { Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { Problem } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { inCurrentVersion, loadMedia, lockAsset } from '../assets/load';
import { isListed } from '../assets/present';
import { DEFAULT_TERMS_ID } from '../terms/terms-of-service';
import type { Deal } from './deal';
import { lockDeal } from './load';
import { presentLicense } from './present';
import { nextRevision, saveLicense } from './save';
import { assertPossible } from './steps';

const MAX_ASSETS = 500;

export const addLicenseAsset: Handler<'addLicenseAsset'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, path, now } = change;
    const deal = await lockDeal(change, path.id);
    const { license } = deal;
    authorize(actor, 'license.request', license);
    // Locked, so that the terms and the files are frozen from one and the same state of the asset.
    const asset = await lockAsset(change, path.assetId);
    assertPossible('addAsset', deal, now);
    assertFits(asset, deal);
    if (await db('accounts').where({ id: asset.owner_id }).whereNotNull('disabled_at').first('id')) {
      throw new Problem('wrong-state', `"${asset.title}" is not open to new requests.`);
    }

    const frozen = await freeze(db, asset, license);
    const needsApproval =
      frozen.terms.evaluationNeedsApproval || license.phase !== 'Prototype' || (await wasRevoked(db, license));
    await db('license_assets').insert({
      id: newId(),
      license_id: license.id,
      asset_id: asset.id,
      asset_version: asset.version,
      added_in: nextRevision(license),
      status: needsApproval ? 'Pending' : 'Approved',
      frozen: toJson(frozen),
      accepted_by: actor.userId,
      accepted_at: now,
    });
    const event = { type: 'license.asset_added', assetId: asset.id, assetTitle: asset.title } as const;
    return presentLicense(change, await saveLicense(change, license, event));
  });

function assertFits(asset: AssetRow, { license, project, assets }: Deal): void {
  const title = `"${asset.title}"`;
  if (asset.owner_id !== license.licensor_id) {
    throw new Problem('wrong-state', `${title} has another owner. Start a license with that owner for it.`);
  }
  if (assets.some((held) => held.asset_id === asset.id))
    throw new Problem('already-exists', `${title} is already on this license.`);
  if (!isListed(asset)) throw new Problem('wrong-state', `${title} is not open to new requests.`);
  const { useCases } = fromJson(asset.terms);
  if (!useCases.includes(project.use_case)) {
    throw new Problem(
      'use-case-not-allowed',
      `${title} is not offered for ${project.use_case}, only for ${useCases.join(', ')}.`,
    );
  }
  if (assets.length >= MAX_ASSETS) throw new Problem('limit-reached', `A license holds up to ${MAX_ASSETS} assets.`);
}

async function freeze(db: Queryable, asset: AssetRow, license: LicenseRow): Promise<FrozenAsset> {
  const sources = (await loadMedia(db, [asset.id])).filter(
    (media) => media.type === 'Source' && inCurrentVersion(media),
  );
  return {
    type: asset.type,
    title: asset.title,
    description: asset.description,
    terms: fromJson(asset.terms),
    termsOfService: await acceptedTerms(db, asset, license),
    media: sources.map(({ id, filename, byte_size: byteSize, sha256 }) => ({ id, filename, byteSize, sha256 })),
    previewMediaId: asset.preview_media_id,
    previewAlignment: fromJson(asset.preview_alignment),
  };
}

/** An owner's terms count at their current revision only. The default terms are accepted once for a license. */
async function acceptedTerms(
  db: Queryable,
  asset: AssetRow,
  license: LicenseRow,
): Promise<FrozenAsset['termsOfService']> {
  const id = asset.terms_id ?? DEFAULT_TERMS_ID;
  const terms = present(await db('terms_of_service').where({ id }).first(), 'terms');
  const acceptance = await db('terms_acceptances')
    .where({ license_id: license.id, terms_id: id })
    .orderBy('revision', 'desc')
    .first();
  if (acceptance && (id === DEFAULT_TERMS_ID || acceptance.revision === terms.revision)) {
    return { id, revision: acceptance.revision };
  }
  throw new Problem(
    'terms-not-accepted',
    `To add "${asset.title}", first accept revision ${terms.revision} of "${terms.name}" (terms id ${id}).`,
  );
}

/** Otherwise a new project would undo a revocation at once. */
async function wasRevoked(db: Queryable, { licensor_id, licensee_id }: LicenseRow): Promise<boolean> {
  const revoked = await db('licenses').where({ licensor_id, licensee_id, status: 'Revoked' }).first('id');
  return revoked !== undefined;
}
