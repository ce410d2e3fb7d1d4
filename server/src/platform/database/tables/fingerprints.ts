import type { FingerprintKind } from '../../matching/fingerprint';

/** Never updated, so the index can tell by the ids alone what it lacks. */
export interface FingerprintRow {
  id: string;
  media_id: string;
  kind: FingerprintKind;
  format: number;
  at_ms: number | null;
  lookup: Buffer;
  detail: Buffer;
}

declare module 'knex/types/tables' {
  interface Tables {
    fingerprints: FingerprintRow;
  }
}
