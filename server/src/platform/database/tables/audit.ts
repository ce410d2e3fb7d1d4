/** It holds no name and no text, so closing an account has nothing to erase here. */
export interface AuditEntryRow {
  /** A license's id, or an account's. */
  trail_id: string;
  number: number;
  /** Of its event in the log. */
  position: number;
  event_id: string;
  type: string;
  subject_id: string;
  account_id: string | null;
  user_id: string | null;
  api_key_id: string | null;
  created_at: number;
  data_hash: string;
  hash: string;
  seal: string;
}

declare module 'knex/types/tables' {
  interface Tables {
    audit_entries: AuditEntryRow;
  }
}
