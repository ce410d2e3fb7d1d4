import type { Schema } from '../../api';
import type { Json } from '../json';

/** A revoked key keeps its row, because events name it. */
export interface ApiKeyRow {
  id: string;
  account_id: string;
  name: string;
  prefix: string;
  secret_hash: string;
  scopes: Json<Schema<'ApiKeyScope'>[]>;
  created_by: string;
  created_at: number;
  expires_at: number | null;
  last_used_at: number | null;
  revoked_at: number | null;
}

declare module 'knex/types/tables' {
  interface Tables {
    api_keys: ApiKeyRow;
  }
}
