import type { Schema } from '../../api';
import type { Likeness } from '../../matching/likeness';
import type { Json } from '../json';

export interface Evidence {
  /** Null if the account had no room for the copy. */
  fileId: string | null;
  previewId: string | null;
  filename: string;
  byteSize: number;
  sha256: string;
  mediaUrl: string | null;
  capturedAt: number;
}

interface Override {
  isAuthorized: boolean;
  note: string;
  userId: string;
  at: number;
}

export interface FindingRow {
  id: string;
  owner_id: string;
  /** Null for a file that was scanned without saying where it was found. */
  url: string | null;
  /** The same for every spelling of the address, and different for each owner. */
  place_key: string;
  title: string;
  search_text: string;
  platforms: Json<Schema<'FindingPlatform'>[]>;
  source: Schema<'FindingSource'>;
  status: Schema<'FindingStatus'>;
  impressions: number;
  evidence: Json<Evidence> | null;
  /** What its evidence takes of the account's storage. */
  stored_bytes: number;
  override: Json<Override> | null;
  first_seen_at: number;
  last_seen_at: number;
  created_at: number;
  updated_at: number;
}

export interface FindingAssetRow {
  finding_id: string;
  asset_id: string;
  place_key: string;
  /** As it was when found. Shown once the asset has moved to another account. */
  title: string;
  /** In thousandths. Null if a person named the asset and gave no score. */
  score: number | null;
  /** How the evidence is like the asset. Null unless content match compared them. */
  likeness: Json<Likeness & { mediaId: string }> | null;
}

declare module 'knex/types/tables' {
  interface Tables {
    findings: FindingRow;
    finding_assets: FindingAssetRow;
  }
}
