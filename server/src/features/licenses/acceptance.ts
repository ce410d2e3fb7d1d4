// Each asset on a license is its own acceptance: what must hold for it, and what is frozen.
import type { Schema } from '../../platform/api';
import { present } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { fromJson, toJson } from '../../platform/database/json';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { FrozenAsset, LicenseAssetRow, LicenseRow } from '../../platform/database/tables/licenses';
import { Problem } from '../../platform/problems';
import { fold, truncate } from '../../platform/text';
import type { Change } from '../../platform/transaction';
import { isDisabled } from '../accounts/is-disabled';
import { inCurrentVersion, loadMedia } from '../assets/load';
import { isListed } from '../assets/listing';
import { lackOf } from '../derivatives/consent';
import { offeredAmong } from '../offers/standing';
import { DEFAULT_TERMS_ID } from '../terms/terms-of-service';

const MAX_ASSETS = 500;

export function assertFits(asset: AssetRow, license: LicenseRow): void {
  const title = `"${asset.title}"`;
  if (asset.owner_id !== license.licensor_id) {
    throw new Problem('wrong-state', `${title} has another owner. Start a license with that owner for it.`);
  }
  const { useCases } = fromJson(asset.terms);
  if (!useCases.includes(license.use_case)) {
    throw new Problem(
      'use-case-not-allowed',
      `${title} is not offered for ${license.use_case}, only for ${useCases.join(', ')}.`,
    );
  }
}

/** Every road onto a license asks here: the asset must be Public, or offered to the licensee. */
export async function assertOpenToRequests(
  change: Change<unknown>,
  asset: AssetRow,
  licenseeId: string,
): Promise<void> {
  const disabled = await isDisabled(change.db, asset.owner_id);
  const isOpen = !disabled && (isListed(asset) || (await isOffered(change, asset, licenseeId)));
  if (isOpen && !(await lackOf(change, asset))) return;
  throw new Problem('wrong-state', `"${asset.title}" is not open to new requests.`);
}

/** The two parties cannot agree to grant anew what the operator, or the owner of its parent, has stopped. */
export async function assertNotStopped(change: Change<unknown>, asset: AssetRow, title: string): Promise<void> {
  if (asset.suspended_at === null && !(await lackOf(change, asset))) return;
  throw new Problem('wrong-state', `"${title}" is not open to new requests.`);
}

async function isOffered({ db, now }: Change<unknown>, asset: AssetRow, licenseeId: string): Promise<boolean> {
  // Held, so that nothing joins a license after its offer was withdrawn.
  await db('offers')
    .where({ licensor_id: asset.owner_id, licensee_id: licenseeId })
    .orderBy('id')
    .forUpdate()
    .select('id');
  return (await offeredAmong(db, [asset.id], licenseeId, now)).length > 0;
}

export function assertRoomFor(assetCount: number): void {
  if (assetCount > MAX_ASSETS) throw new Problem('limit-reached', `A license holds up to ${MAX_ASSETS} assets.`);
}

/** The asset must be locked, so that its terms and its files are frozen from one and the same state. */
export async function freeze(
  db: Queryable,
  asset: AssetRow,
  termsOfService: Schema<'AcceptedRevision'>,
): Promise<FrozenAsset> {
  const sources = (await loadMedia(db, [asset.id])).filter(
    (media) => media.type === 'Source' && inCurrentVersion(media),
  );
  return {
    type: asset.type,
    title: asset.title,
    description: asset.description,
    terms: fromJson(asset.terms),
    termsOfService,
    media: sources.map(({ id, filename, byte_size: byteSize, sha256 }) => ({ id, filename, byteSize, sha256 })),
    previewMediaId: asset.preview_media_id,
    previewAlignment: fromJson(asset.preview_alignment),
  };
}

export async function currentTerms(db: Queryable, termsId: string | null): Promise<Schema<'AcceptedRevision'>> {
  const id = termsId ?? DEFAULT_TERMS_ID;
  return present(await db('terms_of_service').where({ id }).first('id', 'revision'), 'terms');
}

/** An owner's terms count at their current revision only. The default terms are accepted once for a license. */
export async function acceptedTerms(
  db: Queryable,
  license: LicenseRow,
  asset: Pick<AssetRow, 'title' | 'terms_id'>,
): Promise<Schema<'AcceptedRevision'>> {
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

export function frozenColumns(frozen: FrozenAsset): Pick<LicenseAssetRow, 'frozen' | 'search_text'> {
  return { frozen: toJson(frozen), search_text: truncate(fold(frozen.title), 400) };
}
