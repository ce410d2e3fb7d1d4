import type { Schema } from '../../platform/api';
import { fromJson } from '../../platform/database/json';
import type {
  ContractRow,
  LicenseAssetRow,
  LicenseRow,
  ProjectLinkRow,
  ProjectRow,
  ReviewRow,
} from '../../platform/database/tables/licenses';

const DEFAULT_TERM_MONTHS = 12;

/** A license with all that its rules look at. What was removed or withdrawn is left out. */
export interface Deal {
  license: LicenseRow;
  project: ProjectRow;
  links: ProjectLinkRow[];
  assets: LicenseAssetRow[];
  /** Newest first. */
  contracts: ContractRow[];
  reviews: ReviewRow[];
}

export function approvedAssets(deal: Deal): LicenseAssetRow[] {
  return deal.assets.filter((asset) => asset.status === 'Approved');
}

/** Approved, or waiting to be. */
export function standingAssets(deal: Deal): LicenseAssetRow[] {
  return deal.assets.filter((asset) => asset.status === 'Approved' || asset.status === 'Pending');
}

/** Until contract approval freezes it, the schedule follows the accepted terms: the highest share applies. */
export function scheduleOf(deal: Deal): Schema<'LicenseTerms'> {
  if (deal.license.schedule) return fromJson(deal.license.schedule);
  const terms = standingAssets(deal).map((asset) => fromJson(asset.frozen).terms);
  return {
    revenue: Math.max(0, ...terms.map(({ revenue }) => revenue)),
    exclusivity: terms.some(({ exclusivity }) => exclusivity === 'Exclusive') ? 'Exclusive' : 'Non-exclusive',
    termOfContractInMonths: DEFAULT_TERM_MONTHS,
  };
}
