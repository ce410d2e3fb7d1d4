import { createHmac } from 'node:crypto';
import { isSameSecret } from './ids';
import type { Keyring } from './keyring';

/** A digest that nobody without our key can make, or test guesses against. */
export function mac(keyring: Keyring, use: string, payload: string): string {
  return createHmac('sha256', keyring.secret('links')).update(`${use}\n${payload}`).digest('base64url');
}

/** Packs `value` into URL-safe text that only we can make. What is signed for one `use` fails for any other. */
export function sign(keyring: Keyring, use: string, value: unknown): string {
  const payload = Buffer.from(JSON.stringify(value)).toString('base64url');
  return `${payload}.${mac(keyring, use, payload)}`;
}

/** The signed value, or undefined if we did not sign it for this `use`. */
export function readSigned(keyring: Keyring, use: string, signed: string): unknown {
  const [payload = ''] = signed.split('.');
  if (!isSameSecret(signed, `${payload}.${mac(keyring, use, payload)}`)) return undefined;
  return JSON.parse(Buffer.from(payload, 'base64url').toString());
}
