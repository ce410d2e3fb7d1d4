import { createHash, timingSafeEqual } from 'node:crypto';
import { customAlphabet } from 'nanoid';

const random = customAlphabet('0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz');

export function newId(): string {
  return random(16);
}

/** 256 random bits, so a fast hash is enough to store it. */
export function newSecret(): string {
  return random(43);
}

export function sha256(text: string): string {
  return createHash('sha256').update(text).digest('hex');
}

export function matchesHash(secret: string, hash: string): boolean {
  return isSameSecret(sha256(secret), hash);
}

/** Takes no longer when more of a guess is right. */
export function isSameSecret(given: string, expected: string): boolean {
  const [one, other] = [Buffer.from(given), Buffer.from(expected)];
  return one.length === other.length && timingSafeEqual(one, other);
}
