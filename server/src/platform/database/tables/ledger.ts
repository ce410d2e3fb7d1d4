import type { Schema } from '../../api';
import type { AssetSnapshot, LicenseSnapshot } from '../../events/catalogue';
import type { Json } from '../json';

/** Stored before it is broadcast, so that the chain can always be given it again. */
export interface LedgerTransactionRow {
  id: string;
  chain_id: number;
  network: 'local' | 'configured';
  signer: string;
  nonce: number;
  registry: string;
  /** Null for the transaction that deploys the registry. */
  root: string | null;
  /** With `raw`, the version that was mined, or else the one to send. */
  hash: string;
  raw: string;
  /** The same transaction at other fees. The chain may mine any one of them. */
  other_versions: Json<{ hash: string; raw: string }[]>;
  explorer_url: string | null;
  /** An abandoned one anchored nothing, and its records have gone back to wait for another. */
  status: 'pending' | 'confirmed' | 'abandoned';
  signed_at: number;
  /** Since when it has waited at its present fee. */
  priced_at: number;
  block_number: number | null;
  mined_at: number | null;
}

export type RecordContent = { kind: Schema<'RecordKind'>; occurredAt: string } & (
  { asset: AssetSnapshot } | { license: LicenseSnapshot }
);

export interface LedgerRecordRow {
  sequence: number;
  /** The Trace ID. */
  hash: string;
  kind: Schema<'RecordKind'>;
  subject_type: 'asset' | 'license';
  subject_id: string;
  event_id: string;
  /** The exact text that was hashed. */
  canonical: Json<RecordContent>;
  salt: string;
  /** Null, like `proof`, while it waits for a batch. */
  transaction_id: string | null;
  proof: Json<string[]> | null;
  created_at: number;
}

declare module 'knex/types/tables' {
  interface Tables {
    ledger_transactions: LedgerTransactionRow;
    ledger_records: LedgerRecordRow;
  }
}
