import { may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { namesWhere, present } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { ContractRow, LicenseAssetRow, ProjectLinkRow, ReviewRow } from '../../platform/database/tables/licenses';
import type { Context } from '../../platform/handler';
import type { AccountLookup } from '../accounts/present';
import { presentPreviews } from '../files/previews';
import { uploadPath } from '../files/uploads';
import { type Deal, partyOf } from './deal';
import { entitlementTo } from './entitlement';
import { differencesOf, scopeOf } from './schedule';
import { scheduleAState } from './schedule-digest';
import { obstacleTo, removalOf } from './steps';

export type AssetState = Pick<AssetRow, 'id' | 'version' | 'suspended_at' | 'published_at'>;

/** One license, as one caller sees it at one moment. */
export interface DealView {
  context: Context;
  deal: Deal;
  now: number;
  account: AccountLookup;
  /** The license's assets as they are today, by id. */
  assets: ReadonlyMap<string, AssetState>;
  /** Those on file, and the withdrawn ones that a review judged, by id. */
  contracts: ReadonlyMap<string, ContractRow>;
  terms: Schema<'LicenseTerms'>;
}

export function presentLicensedAsset(
  { context, deal, now, account, assets, terms }: DealView,
  asset: LicenseAssetRow,
): Schema<'LicensedAsset'> {
  const { actor } = context;
  const { license } = deal;
  const frozen = fromJson(asset.frozen);
  const today = present(assets.get(asset.asset_id), 'asset');
  const entitlement = entitlementTo({ asset_status: asset.status, suspended_at: today.suspended_at }, license, now);
  const decides = may(actor, 'license.decide', license);
  const previews = presentPreviews(context, {
    mediaId: frozen.previewMediaId,
    alignment: frozen.previewAlignment,
    isPublic: false,
  });
  const checks: [Schema<'LicensedAssetAction'>, boolean][] = [
    ['download', may(actor, 'license.download', license) && entitlement.level !== 'none'],
    ['remove', may(actor, 'license.request', license) && !obstacleTo(removalOf(asset), deal, now)],
    ['review', decides && asset.status === 'Pending' && !obstacleTo('reviewAsset', deal, now)],
    ['revoke', decides && asset.status === 'Approved' && !obstacleTo('revokeAsset', deal, now)],
  ];
  return {
    licenseId: license.id,
    assetId: asset.asset_id,
    assetVersion: asset.asset_version,
    assetType: frozen.type,
    title: frozen.title,
    description: frozen.description,
    status: asset.status,
    owner: account(license.licensor_id),
    previewImageUrl: previews.lg,
    previews,
    media: frozen.media,
    terms: frozen.terms,
    termsOfService: frozen.termsOfService,
    scope: scopeOf(license, asset),
    differences: differencesOf(license, terms.revenue, asset),
    publishedAt: optionalIso(today.published_at || null),
    latestVersion: today.version,
    entitlement,
    acceptedBy: account(asset.accepted_by),
    createdAt: iso(asset.accepted_at),
    allowedActions: namesWhere(checks),
  };
}

export function presentContract({ context, deal, now, account }: DealView, contract: ContractRow): Schema<'Contract'> {
  const { actor } = context;
  const isOwn = contract.account_id === actor.accountId && may(actor, 'license.negotiate', deal.license);
  const removable = isOwn && contract.deleted_at === null && !obstacleTo('removeContract', deal, now);
  return {
    id: contract.id,
    name: contract.name,
    notes: contract.notes,
    documentId: contract.document_id ?? undefined,
    path: uploadPath(contract.file_id),
    filename: contract.filename,
    byteSize: contract.byte_size,
    sha256: contract.sha256,
    scan: contract.scanned_at === null ? 'not-scanned' : 'clean',
    approved: contract.id === deal.license.contract_id,
    scheduleA: scheduleAState(deal, contract),
    party: partyOf(deal.license, contract.account_id),
    uploadedBy: account(contract.uploaded_by),
    createdAt: iso(contract.created_at),
    deletedAt: optionalIso(contract.deleted_at),
    allowedActions: removable ? ['download', 'remove'] : ['download'],
  };
}

export function presentReview(view: DealView, review: ReviewRow): Schema<'LicenseReview'> {
  const contract = review.contract_id ? view.contracts.get(review.contract_id) : undefined;
  return {
    id: review.id,
    phase: review.phase,
    outcome: review.outcome,
    comment: review.comment,
    links: fromJson(review.links),
    contractId: review.contract_id ?? undefined,
    contract: contract && presentContract(view, contract),
    terms: review.terms ? fromJson(review.terms) : undefined,
    reviewedBy: view.account(review.reviewed_by),
    createdAt: iso(review.created_at),
  };
}

export function presentLink({ id, type, url, name, description, created_at }: ProjectLinkRow): Schema<'ProjectLink'> {
  return { id, type, url, name, description, createdAt: iso(created_at), updatedAt: iso(created_at) };
}
