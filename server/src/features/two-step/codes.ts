import { customAlphabet } from 'nanoid';
import { TOTP } from 'otpauth';
import type { Queryable } from '../../platform/database/connection';
import type { AuthenticatorRow } from '../../platform/database/tables/sign-in';
import { sha256 } from '../../platform/ids';
import { type ErrorCode, invalidField, Problem } from '../../platform/problems';
import { type Counted, limitFailures } from '../../platform/rate-limits';
import type { Services } from '../../platform/services';
import { type Change, transact } from '../../platform/transaction';

const RECOVERY_CODES = 10;

/** Without the characters that are misread on paper. Four groups are 79 bits, so a fast hash is enough. */
const randomGroup = customAlphabet('23456789abcdefghjkmnpqrstuvwxyz', 4);

export async function hasTwoStep(db: Queryable, user_id: string): Promise<boolean> {
  const confirmed = await db('authenticators').where({ user_id }).whereNotNull('confirmed_at').first('user_id');
  return confirmed !== undefined;
}

export async function removeTwoStep(db: Queryable, user_id: string): Promise<void> {
  await db('recovery_codes').where({ user_id }).delete();
  await db('authenticators').where({ user_id }).delete();
}

export async function replaceRecoveryCodes(db: Queryable, user_id: string): Promise<string[]> {
  const codes = Array.from({ length: RECOVERY_CODES }, () => Array.from({ length: 4 }, () => randomGroup()).join('-'));
  await db('recovery_codes').where({ user_id }).delete();
  await db('recovery_codes').insert(codes.map((code) => ({ user_id, code_hash: hashOf(user_id, code) })));
  return codes;
}

/** For a user who has passed the first step of signing in. It asks nothing of one without two-step sign-in. */
export async function passSecondStep(services: Services, userId: string, code: string | undefined): Promise<void> {
  if (!(await hasTwoStep(services.db, userId))) return;
  if (!code) throw new Problem('code-required', 'Enter the code from your authenticator app, or a recovery code.');
  await limitGuesses(services, userId, () =>
    transact(services, async (change) => {
      const authenticator = await lockAuthenticator(change, userId);
      if (!authenticator || !(await spendCode(change, authenticator, code))) throw wrongCode('invalid-credentials');
    }),
  );
}

/** Counted for the user, wherever they come from: whoever guesses here has passed the first step already. */
export function limitGuesses<T>(services: Services, userId: string, guess: () => Promise<T>): Promise<T> {
  const counts: Counted[] = [
    ['wrongCode', userId],
    ['wrongCodeInDay', userId],
  ];
  return limitFailures(services, counts, guess);
}

export function lockAuthenticator({ db }: Change, user_id: string): Promise<AuthenticatorRow | undefined> {
  return db('authenticators').where({ user_id }).forUpdate().first();
}

/** Resolves to whether the code was good. If it was, it never is again. */
export async function spendCode(
  { db, keyring, now }: Change,
  { user_id, sealed_secret, last_step }: AuthenticatorRow,
  code: string,
): Promise<boolean> {
  const token = plain(code);
  if (!/^\d{6}$/.test(token)) {
    return (
      (await db('recovery_codes')
        .where({ user_id, code_hash: hashOf(user_id, code) })
        .delete()) > 0
    );
  }
  const totp = new TOTP({ secret: keyring.unseal(sealed_secret) });
  // One step either way allows for a phone's clock, and for slow typing.
  const drift = totp.validate({ token, timestamp: now, window: 1 });
  if (drift === null) return false;
  const step = totp.counter({ timestamp: now }) + drift;
  if (step <= last_step) return false;
  await db('authenticators').where({ user_id }).update({ last_step: step });
  return true;
}

export function wrongCode(errorCode?: ErrorCode): Problem {
  return invalidField('/code', 'That code is wrong, or has been used already.', errorCode);
}

function plain(code: string): string {
  return code.replace(/[\s-]/g, '').toLowerCase();
}

function hashOf(userId: string, code: string): string {
  return sha256(`${userId} ${plain(code)}`);
}
