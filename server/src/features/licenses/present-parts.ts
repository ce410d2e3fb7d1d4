import { may } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { fromJson } from '../../platform/database/json';
import type { ContractRow, LicenseAssetRow, ProjectLinkRow, ReviewRow } from '../../platform/database/tables/licenses';
import type { Context } from '../../platform/handler';
import type { AccountLookup } from '../accounts/present';
import { presentPreviews } from '../files/previews';
import type { Deal } from './deal';
import { entitlementTo } from './entitlement';
import { obstacleTo } from './steps';

/** One license, as one caller sees it at one moment. */
export interface DealView {
  context: Context;
  deal: Deal;
  now: number;
  account: AccountLookup;
  /** By asset id, for those that the operator has suspended. */
  suspendedAt: ReadonlyMap<string, number | null>;
}

export function presentLicensedAsset(
  { context, deal, now, account, suspendedAt }: DealView,
  asset: LicenseAssetRow,
): Schema<'LicensedAsset'> {
  const { actor } = context;
  const { license } = deal;
  const frozen = fromJson(asset.frozen);
  const entitlement = entitlementTo(
    { asset_status: asset.status, suspended_at: suspendedAt.get(asset.asset_id) ?? null },
    license,
    now,
  );
  const previews = presentPreviews(context, {
    mediaId: frozen.previewMediaId,
    alignment: frozen.previewAlignment,
    isPublic: false,
  });
  const checks: [Schema<'LicensedAssetAction'>, boolean][] = [
    ['download', may(actor, 'license.download', license) && entitlement.level !== 'none'],
    ['remove', may(actor, 'license.request', license) && !obstacleTo('removeAsset', deal, now)],
    [
      'review',
      may(actor, 'license.decide', license) && asset.status === 'Pending' && !obstacleTo('reviewAsset', deal, now),
    ],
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
    entitlement,
    acceptedBy: account(asset.accepted_by),
    createdAt: iso(asset.accepted_at),
    allowedActions: checks.filter(([, allowed]) => allowed).map(([action]) => action),
  };
}

export function presentContract({ context, deal, now, account }: DealView, contract: ContractRow): Schema<'Contract'> {
  const removable = may(context.actor, 'license.request', deal.license) && !obstacleTo('removeContract', deal, now);
  return {
    id: contract.id,
    name: contract.name,
    notes: contract.notes,
    documentId: contract.document_id ?? undefined,
    filename: contract.filename,
    byteSize: contract.byte_size,
    sha256: contract.sha256,
    approved: contract.id === deal.license.contract_id,
    uploadedBy: account(contract.uploaded_by),
    createdAt: iso(contract.created_at),
    allowedActions: removable ? ['download', 'remove'] : ['download'],
  };
}

export function presentReview({ account }: DealView, review: ReviewRow): Schema<'Review'> {
  return {
    id: review.id,
    phase: review.phase,
    outcome: review.outcome,
    comment: review.comment,
    links: fromJson(review.links),
    contractId: review.contract_id ?? undefined,
    reviewedBy: account(review.reviewed_by),
    createdAt: iso(review.created_at),
  };
}

export function presentLink({ id, type, url, name, description, created_at }: ProjectLinkRow): Schema<'ProjectLink'> {
  return { id, type, url, name, description, createdAt: iso(created_at) };
}
