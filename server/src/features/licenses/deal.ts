import type { Schema } from '../../platform/api';
import { fromJson } from '../../platform/database/json';
import type {
  AmendmentRow,
  ContractRow,
  LicenseAssetRow,
  LicenseRow,
  ProjectLinkRow,
  ProjectRow,
  ReviewRow,
} from '../../platform/database/tables/licenses';

/** A license with all that its rules look at. What was removed or withdrawn is left out. */
export interface Deal {
  license: LicenseRow;
  project: ProjectRow;
  links: ProjectLinkRow[];
  assets: LicenseAssetRow[];
  /** Newest first. */
  contracts: ContractRow[];
  reviews: ReviewRow[];
  /** The amendment that nobody has answered, which may have lapsed. */
  proposal?: AmendmentRow;
}

export function approvedAssets(deal: Deal): LicenseAssetRow[] {
  return deal.assets.filter((asset) => asset.status === 'Approved');
}

/** Approved, or waiting to be. */
export function standingAssets(deal: Deal): LicenseAssetRow[] {
  return deal.assets.filter((asset) => asset.status === 'Approved' || asset.status === 'Pending');
}

/** Once the term runs, an asset that is only asked for is no part of the deal. */
export function dealtAssets(deal: Deal): LicenseAssetRow[] {
  return deal.license.term_starts_at === null ? standingAssets(deal) : approvedAssets(deal);
}

export function partyOf(license: Pick<LicenseRow, 'licensor_id'>, accountId: string): Schema<'Party'> {
  return accountId === license.licensor_id ? 'Licensor' : 'Licensee';
}

/** What the licensor has changed or filed, and the licensee has not accepted. */
export function awaitingLicensee({ license, contracts: [newest] }: Deal): Schema<'AwaitingLicensee'> | undefined {
  const previousTerms = license.last_agreed_terms ? fromJson(license.last_agreed_terms) : undefined;
  const contractId = newest?.accepted_at === null ? newest.id : undefined;
  return previousTerms || contractId ? { previousTerms, contractId } : undefined;
}
