import type { Schema } from '../../api';
import type { Json } from '../json';

export interface FileRow {
  id: string;
  account_id: string;
  uploaded_by: string;
  filename: string;
  byte_size: number;
  sha256: string;
  created_at: number;
  /** When an asset or a contract first took it. Until then it is swept after a day. */
  used_at: number | null;
  /** When its bytes were deleted, because it was rejected. */
  erased_at: number | null;
}

interface UseCaseRow {
  name: string;
  position: number;
}

export interface TermsOfServiceRow {
  id: string;
  /** Null for the platform's default terms. */
  owner_id: string | null;
  name: string;
  revision: number;
  updated_at: number;
}

export interface TermsRevisionRow {
  terms_id: string;
  revision: number;
  text: string | null;
  link: string | null;
  created_at: number;
}

/** A franchise or collection. */
export interface PropertyRow {
  id: string;
  owner_id: string;
  name: string;
  name_key: string;
  description: string;
  created_at: number;
  updated_at: number;
}

export interface AssetRow {
  id: string;
  owner_id: string;
  property_id: string | null;
  external_id: string | null;
  parent_id: string | null;
  type: Schema<'AssetType'>;
  title: string;
  title_key: string;
  description: string;
  labels: Json<string[]>;
  terms: Json<Schema<'AssetTerms'>>;
  /** `terms.tosId` again, where a query can reach it. */
  terms_id: string | null;
  status: Schema<'AssetStatus'>;
  visibility: Schema<'Visibility'>;
  version: number;
  revision: number;
  like_count: number;
  preview_media_id: string | null;
  /** Since when only watermarked previews are served. */
  watermarked_at: number | null;
  preview_alignment: Json<Schema<'PreviewAlignment'>>;
  created_by: string;
  created_at: number;
  updated_at: number;
  /** 0 until it is Published, which keeps the column sortable by keyset. */
  published_at: number;
  archived_at: number | null;
  suspended_at: number | null;
  suspension_reason: string | null;
}

/** A file belongs to the versions from `added_in` up to, but not including, `removed_in`. */
export interface MediaRow {
  id: string;
  asset_id: string;
  file_id: string;
  type: Schema<'MediaType'>;
  position: number;
  filename: string;
  byte_size: number;
  sha256: string;
  status: Schema<'Media'>['status'];
  failed_step: Schema<'RejectionReason'> | null;
  failure: string | null;
  /** The name of what the scanner found. */
  malware: string | null;
  content_type: string | null;
  width: number | null;
  height: number | null;
  duration_ms: number | null;
  /** The number of files in an archive. */
  entry_count: number | null;
  waiting_for: string | null;
  /** Why it has no preview, though its kind usually does. */
  preview_note: string | null;
  previewed_at: number | null;
  clipped_at: number | null;
  /** When the watermarked copies of its pictures, and of its clip, were made. */
  marked_at: number | null;
  clip_marked_at: number | null;
  scanned_at: number | null;
  /** 0 while its fingerprints are still to be made. Null for a kind of file that has none. */
  fingerprint_format: number | null;
  /** Null while the file waits to join the next version. */
  added_in: number | null;
  removed_in: number | null;
  removal_asked_at: number | null;
  created_at: number;
}

/** What search carries along with each token, to pass over an asset without reading its row. */
interface IndexedAsset {
  asset_id: string;
  created_at: number;
  type: Schema<'AssetType'>;
  audience: 'all' | 'owner';
}

interface AssetTokenRow extends IndexedAsset {
  token: string;
}

export interface AssetIndexRow extends IndexedAsset {
  /** All of the asset's tokens, with a space on either side of each. */
  tokens: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    files: FileRow;
    use_cases: UseCaseRow;
    terms_of_service: TermsOfServiceRow;
    terms_revisions: TermsRevisionRow;
    properties: PropertyRow;
    assets: AssetRow;
    asset_media: MediaRow;
    asset_tokens: AssetTokenRow;
    asset_index: AssetIndexRow;
  }
}
