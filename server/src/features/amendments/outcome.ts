// What a deal becomes when a proposal is accepted. Pure, so that what is shown and what is stored cannot differ.
import { isDeepStrictEqual } from 'node:util';
import type { Schema } from '../../platform/api';
import { addMonths } from '../../platform/clock';
import { toJson } from '../../platform/database/json';
import type { AmendmentChanges, LicenseAssetRow, LicenseRow } from '../../platform/database/tables/licenses';
import { newId } from '../../platform/ids';
import { frozenColumns } from '../licenses/acceptance';
import { newLicense } from '../licenses/create-license';
import { approvedAssets, type Deal } from '../licenses/deal';
import { nextRevision } from '../licenses/save';
import { scheduleOf, withShareFor } from '../licenses/schedule';

/** The licensee's person who agreed to the assets that are added, and when. */
export type Acceptance = Pick<LicenseAssetRow, 'accepted_by' | 'accepted_at'>;

interface Proposal {
  kind: Schema<'AmendmentKind'>;
  changes: AmendmentChanges;
}

export function outcomeOf(current: Deal, { kind, changes }: Proposal, acceptance: Acceptance, now: number): Deal {
  const deal = kind === 'Successor' ? successorOf(current, now) : current;
  const added = changes.added.map(({ assetId, version, frozen }): LicenseAssetRow => ({
    id: newId(),
    license_id: deal.license.id,
    asset_id: assetId,
    asset_version: version,
    added_in: nextRevision(deal.license),
    status: 'Approved',
    ...frozenColumns(frozen),
    ...acceptance,
    removed_at: null,
  }));
  const leaving = new Set([...changes.removedIds, ...added.map((asset) => asset.asset_id)]);
  const assets = [...deal.assets.filter((asset) => !leaving.has(asset.asset_id)), ...added];
  const license = withShareFor({ ...deal.license, negotiated: toJson(changes.negotiated) }, added);

  const [before, after] = [scheduleOf(deal), scheduleOf({ ...deal, license, assets })];
  const { term_starts_at: start } = license;
  const keepsEnd =
    start === null || (kind === 'Amendment' && before.termOfContractInMonths === after.termOfContractInMonths);
  const expires_at = keepsEnd ? license.expires_at : addMonths(start, after.termOfContractInMonths);
  // A threshold renews once. Another one, agreed since, can renew again.
  const renewed_at = isDeepStrictEqual(before.revenueThresholds, after.revenueThresholds) ? license.renewed_at : null;
  return { ...deal, license: { ...license, expires_at, renewed_at }, assets };
}

/** It starts in the phase reached, with the acceptances and the approved contract of the license that expired. */
function successorOf(expired: Deal, now: number): Deal {
  const { id, phase, acted_by, terms_accepted_at, base_share_bp, term_starts_at, contract_id } = expired.license;
  const fresh = newLicense(expired.project, expired.license.licensor_id, now);
  const carried = { license_id: fresh.id, added_in: 0 };
  const contract = expired.contracts.find((filed) => filed.id === contract_id);
  const contracts = contract ? [{ ...contract, ...carried, id: newId() }] : [];

  const license: LicenseRow = {
    ...fresh,
    ...{ predecessor_id: id, phase, acted_by, terms_accepted_at, base_share_bp },
    // Agreeing to go on is not accepting what the licensor had changed.
    last_agreed_terms: expired.license.last_agreed_terms,
    status: phase === 'Production' ? 'Active' : 'Tentative',
    contract_id: contracts[0]?.id ?? null,
    term_starts_at: term_starts_at === null ? null : now,
  };
  const assets = approvedAssets(expired).map((asset) => ({ ...asset, ...carried, id: newId() }));
  return { project: expired.project, links: expired.links, license, assets, contracts, reviews: [] };
}
