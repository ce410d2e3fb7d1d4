import { createHmac } from 'node:crypto';
import { iso } from '../../platform/clock';
import type { AuditEntryRow } from '../../platform/database/tables/audit';
import { sha256 } from '../../platform/ids';
import type { Keyring } from '../../platform/keyring';

export const BEFORE_FIRST = '0'.repeat(64);

/** Stored hashes and people's own checks rely on this recipe, which docs/exports.md gives. It can never change. */
export function entryHash(previous: string, entry: Omit<AuditEntryRow, 'hash' | 'seal'>): string {
  const { trail_id, number, created_at, event_id, type, subject_id, account_id, user_id, api_key_id } = entry;
  const fields = [trail_id, number, iso(created_at), event_id, type, subject_id, account_id, user_id, api_key_id];
  return sha256([previous, ...fields, entry.data_hash].join('\n'));
}

/** Anyone can work a chain out again. Sealing it takes the secret key, which the database alone does not give. */
export function sealOf(keyring: Keyring, hash: string): string {
  return createHmac('sha256', keyring.secret('audit')).update(hash).digest('hex');
}
