import type { Schema } from '../../api';
import type { Json } from '../json';

export interface TermsPresetRow {
  id: string;
  owner_id: string;
  name: string;
  name_key: string;
  terms: Json<Schema<'AssetTerms'>>;
  created_at: number;
}

export interface TermsDefaultsRow {
  account_id: string;
  terms: Json<Schema<'TermsDefaults'>>;
  updated_at: number;
}

declare module 'knex/types/tables' {
  interface Tables {
    terms_presets: TermsPresetRow;
    terms_defaults: TermsDefaultsRow;
  }
}
