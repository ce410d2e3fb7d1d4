import { createPrivateKey, generateKeyPairSync, type KeyObject } from 'node:crypto';
import type { Schema } from '../../platform/api';
import { DAY, HOUR } from '../../platform/clock';
import { present } from '../../platform/collections';
import type { GrantKeyRow } from '../../platform/database/tables/grant-keys';
import { newId } from '../../platform/ids';
import type { Services } from '../../platform/services';

export const GRANT_MS = 7 * DAY;

/** For a grant that was being signed during a rotation, or by a process whose clock runs ahead. */
const MARGIN_MS = HOUR;

type Keeper = Pick<Services, 'db' | 'keyring' | 'clock'>;

/** Newest first. Read afresh each time, so that every process follows a rotation at once. */
export async function loadGrantKeys(keeper: Keeper): Promise<GrantKeyRow[]> {
  const load = (): Promise<GrantKeyRow[]> => keeper.db('grant_keys').orderBy('generation', 'desc');
  const keys = await load();
  if (keys.length > 0) return keys;
  await keeper.db('grant_keys').insert(newGrantKey(keeper, 1)).onConflict().ignore();
  return load();
}

export function newGrantKey({ keyring, clock }: Keeper, generation: number): GrantKeyRow {
  const { privateKey, publicKey } = generateKeyPairSync('ed25519', {
    privateKeyEncoding: { type: 'pkcs8', format: 'pem' },
    publicKeyEncoding: { type: 'spki', format: 'der' },
  });
  return {
    id: newId(),
    generation,
    // The key's own 32 bytes end its DER form.
    public_key: publicKey.subarray(-32).toString('base64url'),
    sealed_private_key: keyring.seal(privateKey),
    created_at: clock.now(),
    retired_at: null,
    withdrawn_at: null,
  };
}

export async function loadSigner(keeper: Keeper): Promise<{ kid: string; privateKey: KeyObject }> {
  const { id, sealed_private_key } = present((await loadGrantKeys(keeper))[0], 'grant key');
  return { kid: id, privateKey: createPrivateKey(keeper.keyring.unseal(present(sealed_private_key, 'private key'))) };
}

/** Null for the key that signs. */
export function publishedUntil({ retired_at, withdrawn_at }: GrantKeyRow): number | null {
  return withdrawn_at ?? (retired_at === null ? null : retired_at + GRANT_MS + MARGIN_MS);
}

export function statusOf(key: GrantKeyRow, now: number): Schema<'GrantKeyStatus'> {
  if (key.withdrawn_at !== null) return 'Withdrawn';
  const until = publishedUntil(key);
  if (until === null) return 'Signing';
  return now < until ? 'Retired' : 'Lapsed';
}

export function isPublished(key: GrantKeyRow, now: number): boolean {
  return ['Signing', 'Retired'].includes(statusOf(key, now));
}
