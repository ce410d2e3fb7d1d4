import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';
import type { Clock } from './clock';
import { present } from './collections';
import type { Queryable } from './database/connection';
import { Mendable } from './mendable';

const PURPOSES = ['tokens', 'links', 'chain', 'audit'] as const;
/** The first byte of what is sealed, so that a later release can tell it from another cipher's. */
const FORMAT = 1;
const IV_BYTES = 12;
const TAG_BYTES = 16;

type KeyPurpose = (typeof PURPOSES)[number];

export interface Sealer {
  /** Encrypts a secret that must be stored and read back. Its column needs `sealed_` in its name, for a restore. */
  seal(text: string): string;
  unseal(sealed: string): string;
  opens(sealed: string): boolean;
}

export interface Keyring extends Omit<Sealer, 'opens'> {
  /** 32 random bytes, made once per deployment. */
  secret(purpose: KeyPurpose): Buffer;
}

export function sealerFor(masterKey: string): Sealer {
  const key = Buffer.from(hkdfSync('sha256', masterKey, '', 'licet keyring', 32));
  return {
    seal: (text) => seal(key, text),
    unseal: (sealed) => unseal(key, sealed),
    opens(sealed) {
      try {
        unseal(key, sealed);
        return true;
      } catch {
        return false;
      }
    },
  };
}

/** Changes nothing. Any key, or none, fits a database that has no signing keys yet. */
export async function assertKeyOpens(db: Queryable, masterKey: string | undefined): Promise<void> {
  for (const sealed of await db('signing_keys').pluck('sealed_secret')) {
    if (masterKey === undefined || !sealerFor(masterKey).opens(sealed)) {
      throw new Mendable(
        'The secret key does not open this database.',
        'Set LICET_SECRET_KEY to the key that it was first used with, or put back the file secret.key in the data folder. Every process needs the same key.',
      );
    }
  }
}

/** Keys live in the database, so that every process and every restart has the same ones. */
export async function openKeyring(db: Queryable, masterKey: string, clock: Clock): Promise<Keyring> {
  const sealer = sealerFor(masterKey);
  const load = async (): Promise<Map<string, Buffer>> => {
    const rows = await db('signing_keys').orderBy('generation');
    await assertKeyOpens(db, masterKey);
    return new Map(rows.map((row) => [row.purpose, Buffer.from(sealer.unseal(row.sealed_secret), 'hex')]));
  };

  // Loading first proves the key before anything is sealed with it.
  const known = await load();
  const lacking = PURPOSES.filter((name) => !known.has(name)).map((purpose) => ({
    purpose,
    generation: 1,
    sealed_secret: sealer.seal(randomBytes(32).toString('hex')),
    created_at: clock.now(),
  }));
  // In one statement: first starts with different secret keys could otherwise each seal some, and none open them all.
  if (lacking.length > 0) await db('signing_keys').insert(lacking).onConflict().ignore();
  const secrets = await load();

  return { ...sealer, secret: (purpose) => present(secrets.get(purpose), `${purpose} key`) };
}

function seal(key: Buffer, text: string): string {
  const iv = randomBytes(IV_BYTES);
  const cipher = createCipheriv('aes-256-gcm', key, iv);
  const parts = [Buffer.of(FORMAT), iv, cipher.update(text, 'utf8'), cipher.final(), cipher.getAuthTag()];
  return Buffer.concat(parts).toString('base64');
}

function unseal(key: Buffer, sealed: string): string {
  const whole = Buffer.from(sealed, 'base64');
  if (whole[0] !== FORMAT) throw new Error('A sealed secret is of an unknown format.');
  const bytes = whole.subarray(1);
  const decipher = createDecipheriv('aes-256-gcm', key, bytes.subarray(0, IV_BYTES), { authTagLength: TAG_BYTES });
  decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
  return Buffer.concat([decipher.update(bytes.subarray(IV_BYTES, -TAG_BYTES)), decipher.final()]).toString('utf8');
}
