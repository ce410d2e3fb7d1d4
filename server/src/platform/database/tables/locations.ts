import type { Schema } from '../../api';

export interface LicenseLocationRow {
  id: string;
  license_id: string;
  /** As `readLocation` gives it. */
  url: string;
  status: Schema<'LocationStatus'>;
  note: string;
  created_by: string;
  created_at: number;
  accepted_at: number | null;
  ended_at: number | null;
  /** The side that declined or withdrew it. */
  ended_by: Schema<'Party'> | null;
  /** Given with the latest answer or withdrawal. */
  comment: string | null;
}

declare module 'knex/types/tables' {
  interface Tables {
    license_locations: LicenseLocationRow;
  }
}
