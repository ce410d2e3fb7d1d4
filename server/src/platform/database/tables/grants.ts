import type { Schema } from '../../api';
import type { Json } from '../json';

/** A deal made elsewhere. */
export interface HoldRow {
  id: string;
  asset_id: string;
  name: string;
  /** Empty for all. */
  use_cases: Json<string[]>;
  scope: Json<Schema<'GrantScope'>>;
  /** Calendar dates, which both count. */
  starts_on: string;
  ends_on: string | null;
  created_by: string;
  created_at: number;
  updated_at: number;
}

export interface OfferRow {
  id: string;
  licensor_id: string;
  /** Null until its link is claimed. */
  licensee_id: string | null;
  token_hash: string | null;
  /** Expiry is read from the time, never stored. */
  status: Exclude<Schema<'OfferStatus'>, 'Expired'>;
  message: string;
  terms: Json<Schema<'LicenseTermsInput'>> | null;
  /** The finding that it was made from, until that is deleted. The recipient never learns of it. */
  finding_id: string | null;
  /** Proposed on each license that takes the offer up. */
  location: string | null;
  created_by: string;
  created_at: number;
  expires_at: number | null;
  ended_at: number | null;
  end_comment: string | null;
}

interface OfferAssetRow {
  offer_id: string;
  asset_id: string;
  position: number;
  /** When it left the offer, as a derivative that had lost its consent. */
  dropped_at: number | null;
}

interface OfferLicenseRow {
  offer_id: string;
  license_id: string;
  created_at: number;
}

/** The licensor owns the parent, and the licensee the derivative. */
export interface DerivativeApprovalRow {
  id: string;
  asset_id: string;
  parent_id: string;
  /** The license to the parent under which it was asked for. */
  license_id: string;
  /** Counts the requests for one derivative. */
  attempt: number;
  /** Both as they were when it was asked for, since each party can lose sight of the other's asset. */
  title: string;
  parent_title: string;
  licensor_id: string;
  licensee_id: string;
  status: Schema<'DerivativeStatus'>;
  message: string;
  requested_by: string;
  created_at: number;
  reviewed_version: number | null;
  decided_by: string | null;
  decided_at: number | null;
  comment: string | null;
}

declare module 'knex/types/tables' {
  interface Tables {
    holds: HoldRow;
    offers: OfferRow;
    offer_assets: OfferAssetRow;
    offer_licenses: OfferLicenseRow;
    derivative_approvals: DerivativeApprovalRow;
  }
}
