import type { Schema } from '../../api';
import type { Json } from '../json';

/** One version of an asset, and the license that it is taken under. */
export interface DownloadItem {
  licenseId: string;
  assetId: string;
  version: number;
}

/** Its ZIP is stored under the same id. */
export interface PreparedDownloadRow {
  id: string;
  account_id: string;
  project_id: string;
  items: Json<DownloadItem[]>;
  status: Schema<'DownloadStatus'>;
  failure: string | null;
  filename: string;
  file_count: number;
  total_bytes: number;
  packed_bytes: number;
  /** Of the ZIP, once it is Ready. */
  byte_size: number | null;
  sha256: string | null;
  created_at: number;
  expires_at: number;
}

declare module 'knex/types/tables' {
  interface Tables {
    prepared_downloads: PreparedDownloadRow;
  }
}
