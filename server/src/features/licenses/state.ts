// A license as an event carries it. Its readers run later, so it is taken down under the license's lock. Pure.
import type { Schema } from '../../platform/api';
import { iso, optionalIso } from '../../platform/clock';
import { byId, present } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { LicenseAssetRow, LicenseRow } from '../../platform/database/tables/licenses';
import type { LicenseEventData, LicenseSnapshot, LicenseStanding } from '../../platform/events/catalogue';
import { awaitingLicensee, type Deal, partyOf } from './deal';
import { isLive, openAmendment, statusAt } from './lifecycle';
import { displayStatusOf } from './milestones';
import { scopeOf } from './schedule';

export function snapshotOfAsset(license: LicenseRow, asset: LicenseAssetRow): LicenseSnapshot['assets'][number] {
  const { type, title, terms, termsOfService, media } = fromJson(asset.frozen);
  const files = media.map(({ filename, byteSize, sha256 }) => ({ filename, byteSize, sha256 }));
  const scope = scopeOf(license, asset);
  return { id: asset.asset_id, version: asset.asset_version, type, title, terms, termsOfService, scope, files };
}

export function standingOf(deal: Deal, now: number): LicenseStanding {
  const { license } = deal;
  const status = statusAt(license, now);
  const amendment = openAmendment(deal, now);
  return {
    description: deal.project.description,
    status,
    reviewState: license.review_state,
    displayStatus: displayStatusOf(license, now),
    licenseeAgreedToTac: license.terms_accepted_at !== null,
    held: deal.assets.map(({ asset_id, status }) => ({ id: asset_id, status })),
    unapproved: deal.assets.filter(({ status }) => status !== 'Approved').map((row) => snapshotOfAsset(license, row)),
    awaitingLicensee: isLive(license, now) ? awaitingLicensee(deal) : undefined,
    openAmendment: amendment && { id: amendment.id, kind: amendment.kind, party: amendment.party },
    successorId: license.successor_id ?? undefined,
    contracts: deal.contracts.map(({ id, name, filename, sha256, account_id, created_at }) => ({
      id,
      name,
      filename,
      sha256,
      approved: id === license.contract_id,
      party: partyOf(license, account_id),
      createdAt: iso(created_at),
    })),
    reviews: deal.reviews.map(({ id, phase, outcome, created_at }) => ({
      id,
      phase,
      outcome,
      createdAt: iso(created_at),
    })),
    createdAt: iso(license.created_at),
    updatedAt: iso(license.updated_at),
    submittedAt: optionalIso(license.submitted_at),
    endedAt: optionalIso(status === 'Expired' ? license.expires_at : license.ended_at),
    endReason: license.end_reason ?? undefined,
  };
}

export function presentLicenseState(
  { license, standing }: LicenseEventData,
  accountId: string,
): Schema<'LicenseState'> {
  const { held, unapproved, ...rest } = standing;
  const assets = byId([...license.assets, ...unapproved]);
  return {
    id: license.id,
    revision: license.revision,
    role: partyOf({ licensor_id: license.licensor.id }, accountId),
    projectId: license.project.id,
    name: license.project.name,
    useCase: license.project.useCase,
    phase: license.phase,
    licensor: license.licensor,
    licensee: license.licensee,
    ...rest,
    predecessorId: license.predecessorId ?? undefined,
    termStartsAt: license.termStartsAt ?? undefined,
    expiresAt: license.expiresAt,
    terms: license.terms,
    assets: held.map(({ id, status }) => {
      const { version, type, title, files, terms, termsOfService, scope } = present(assets.get(id), 'asset');
      return {
        assetId: id,
        assetVersion: version,
        assetType: type,
        title,
        status,
        media: files,
        terms,
        termsOfService,
        scope,
      };
    }),
  };
}
