import type { Schema } from '../../api';
import type { Json } from '../json';

export interface ProjectRow {
  id: string;
  owner_id: string;
  name: string;
  description: string;
  name_key: string;
  description_key: string;
  search_text: string;
  use_case: string;
  created_by: string;
  created_at: number;
  updated_at: number;
}

/** A project that one account has put away. Without a row it is Active there. */
export interface ProjectStatusRow {
  account_id: string;
  project_id: string;
  status: Exclude<Schema<'ProjectStatus'>, 'Active'>;
  updated_at: number;
}

export interface ProjectLinkRow {
  id: string;
  project_id: string;
  type: Schema<'LinkType'>;
  url: string;
  name: string;
  description: string;
  created_by: string;
  created_at: number;
  deleted_by: string | null;
  deleted_at: number | null;
}

export interface LicenseRow {
  id: string;
  project_id: string;
  licensor_id: string;
  licensee_id: string;
  /** The project's, which can change once its licenses have ended. */
  use_case: string;
  /** For each party's id, the people who have acted for it on this license. */
  acted_by: Json<Partial<Record<string, string[]>>>;
  /** Set while it is live. Its unique index allows one live license per project and licensor. */
  live_key: string | null;
  status: Schema<'LicenseStatus'>;
  phase: Schema<'Phase'>;
  review_state: Schema<'ReviewState'>;
  submitted_at: number | null;
  revision: number;
  terms_accepted_at: number | null;
  /** The fields of the schedule that a party has set. */
  negotiated: Json<Schema<'LicenseTermsInput'>>;
  /** The schedule before the licensor's changes, until the licensee accepts those. */
  last_agreed_terms: Json<Schema<'LicenseTerms'>> | null;
  /** The highest share among the assets granted so far, in hundredths of a percent. Null before contract approval. */
  base_share_bp: number | null;
  contract_id: string | null;
  term_starts_at: number | null;
  expires_at: number;
  /** While revenue meets the threshold, the end of the renewal. It counts from `expires_at` on, before a job records it. */
  renews_until: number | null;
  /** The old end of the term, once the threshold has renewed it. */
  renewed_at: number | null;
  /** The last month, as YYYY-MM, for which statements are closed. */
  stated_through: string | null;
  /** When the parties were last told that it will expire. */
  warned_at: number | null;
  predecessor_id: string | null;
  successor_id: string | null;
  ended_at: number | null;
  end_reason: string | null;
  created_at: number;
  updated_at: number;
}

interface TermsAcceptanceRow {
  license_id: string;
  terms_id: string;
  revision: number;
  accepted_by: string;
  accepted_at: number;
}

/** What the licensee saw and accepted. The owner's later edits never reach it. */
export interface FrozenAsset {
  type: Schema<'AssetType'>;
  title: string;
  description: string;
  terms: Schema<'AssetTerms'>;
  termsOfService: Schema<'AcceptedRevision'>;
  media: Schema<'LicensedFile'>[];
  previewMediaId: string | null;
  previewAlignment: Schema<'PreviewAlignment'>;
}

export interface LicenseAssetRow {
  id: string;
  license_id: string;
  asset_id: string;
  asset_version: number;
  /** The license's revision that added it, which orders the list. */
  added_in: number;
  status: Schema<'LicensedAssetStatus'>;
  frozen: Json<FrozenAsset>;
  /** Of the frozen title: a later one may be a secret by then. */
  search_text: string;
  accepted_by: string;
  accepted_at: number;
  removed_at: number | null;
}

export interface ContractRow {
  id: string;
  license_id: string;
  added_in: number;
  file_id: string;
  name: string;
  notes: string;
  document_id: string | null;
  /** For a generated Schedule A, a hash of the deal that it states. */
  schedule_digest: string | null;
  filename: string;
  byte_size: number;
  sha256: string;
  account_id: string;
  uploaded_by: string;
  created_at: number;
  /** Null on a server without a scanner. */
  scanned_at: number | null;
  /** By the licensee, who accepts its own by filing it. */
  accepted_at: number | null;
  deleted_at: number | null;
}

export interface ReviewRow {
  id: string;
  license_id: string;
  added_in: number;
  phase: Schema<'Phase'>;
  outcome: Schema<'ReviewOutcome'>;
  comment: string;
  links: Json<Schema<'ProjectLink'>[]>;
  contract_id: string | null;
  terms: Json<Schema<'LicenseTerms'>> | null;
  reviewed_by: string;
  created_at: number;
}

export interface AmendmentChanges {
  /** All that is negotiated once it is accepted. */
  negotiated: Schema<'LicenseTermsInput'>;
  /** Frozen when it was proposed, since that is what both parties look at. */
  added: { assetId: string; version: number; frozen: FrozenAsset }[];
  removedIds: string[];
}

export interface AmendmentRow {
  id: string;
  license_id: string;
  added_in: number;
  kind: Schema<'AmendmentKind'>;
  /** A `Proposed` one may have lapsed since: see `openAmendment`. */
  status: Schema<'AmendmentStatus'>;
  party: Schema<'Party'>;
  comment: string;
  changes: Json<AmendmentChanges>;
  deal_before: Json<Schema<'DealSummary'>>;
  deal_after: Json<Schema<'DealSummary'>>;
  proposed_by: string;
  created_at: number;
  decided_by: string | null;
  decided_at: number | null;
  decision_comment: string | null;
}

declare module 'knex/types/tables' {
  interface Tables {
    projects: ProjectRow;
    project_statuses: ProjectStatusRow;
    project_links: ProjectLinkRow;
    licenses: LicenseRow;
    terms_acceptances: TermsAcceptanceRow;
    license_assets: LicenseAssetRow;
    license_contracts: ContractRow;
    license_reviews: ReviewRow;
    license_amendments: AmendmentRow;
  }
}
