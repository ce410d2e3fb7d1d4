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

/** Never changes. It keeps the names as they were when it was issued. */
export interface StatementRow {
  id: string;
  license_id: string;
  month: string;
  currency: string;
  reporting: Schema<'ReportingStatus'>;
  /** Of the project's Launch stream. */
  events_revision: number;
  lines: Json<Schema<'StatementLine'>[]>;
  total: number;
  brought_forward: number;
  due: number;
  carried_forward: number;
  project_name: string;
  licensor_name: string;
  licensee_name: string;
  issued_at: number;
}

interface MonthConfirmationRow {
  license_id: string;
  month: string;
  confirmed_by: string;
  confirmed_at: number;
}

export interface PaymentRow {
  id: string;
  license_id: string;
  /** Counts the license's payments. */
  number: number;
  amount: number;
  currency: string;
  paid_on: string;
  reference: string;
  recorded_by: string;
  recorded_at: number;
  reversed_by: string | null;
  reversed_at: number | null;
  reversal_reason: string | null;
}

declare module 'knex/types/tables' {
  interface Tables {
    billing_terms: BillingTermsRow;
    statements: StatementRow;
    month_confirmations: MonthConfirmationRow;
    payments: PaymentRow;
  }
}
