import type { Schema } from '../../api';
import type { Json } from '../json';

/** What a license bills by, from `starts_at` until its next row. */
export interface BillingTermsRow {
  license_id: string;
  /** The license's revision that agreed them. */
  added_in: number;
  starts_at: number;
  /** In hundredths of a percent. */
  share_bp: number;
  basis: Schema<'RevenueBasis'>;
  /** Null if all of the project's revenue bills. */
  asset_ids: Json<string[]> | null;
}

declare module 'knex/types/tables' {
  interface Tables {
    billing_terms: BillingTermsRow;
  }
}
