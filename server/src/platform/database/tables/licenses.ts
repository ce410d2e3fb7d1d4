import type { Schema } from '../../api';
import type { Json } from '../json';

export interface ProjectRow {
  id: string;
  owner_id: string;
  name: string;
  description: string;
  search_text: string;
  use_case: string;
  created_by: string;
  created_at: number;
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
  /** Null until contract approval freezes it. */
  schedule: Json<Schema<'LicenseTerms'>> | null;
  contract_id: string | null;
  term_starts_at: number | null;
  expires_at: number;
  ended_at: number | null;
  end_reason: string | null;
  created_at: number;
  updated_at: number;
}

export interface TermsAcceptanceRow {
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
  termsOfService: { id: string; revision: number };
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
  filename: string;
  byte_size: number;
  sha256: string;
  account_id: string;
  uploaded_by: string;
  created_at: number;
  deleted_at: number | null;
}

export interface ReviewRow {
  id: string;
  license_id: string;
  added_in: number;
  phase: Schema<'Phase'>;
  outcome: Schema<'Outcome'>;
  comment: string;
  links: Json<Schema<'ProjectLink'>[]>;
  contract_id: string | null;
  reviewed_by: string;
  created_at: number;
}

declare module 'knex/types/tables' {
  interface Tables {
    projects: ProjectRow;
    project_links: ProjectLinkRow;
    licenses: LicenseRow;
    terms_acceptances: TermsAcceptanceRow;
    license_assets: LicenseAssetRow;
    license_contracts: ContractRow;
    license_reviews: ReviewRow;
  }
}
