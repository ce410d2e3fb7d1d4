import { hash, verify } from '@node-rs/argon2';
import { newSecret } from '../../platform/ids';
import { Problem } from '../../platform/problems';

let decoy: Promise<string> | undefined;

/** Argon2id with the library's defaults, which are OWASP's. NFKC makes a password the same on every keyboard. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'));
}

/** Takes as long without a hash as with one, so that timing does not tell whether an address has an account. */
export async function verifyPassword(passwordHash: string | null | undefined, password: string): Promise<boolean> {
  decoy ??= hashPassword(newSecret());
  return verify(passwordHash ?? (await decoy), password.normalize('NFKC'));
}

export function wrongCredentials(): Problem {
  return new Problem('invalid-credentials', 'Incorrect email or password');
}
