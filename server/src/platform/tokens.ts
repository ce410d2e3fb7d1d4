import { createHmac, createSecretKey } from 'node:crypto';
import { SignJWT } from 'jose';
import { z } from 'zod';
import { SECOND } from './clock';
import { isSameSecret } from './ids';
import type { Services } from './services';

export const TOKEN_SECONDS = 15 * 60;

/** A token only names its holder. What the holder may do is read from the database on each request. */
const claimsSchema = z.discriminatedUnion('use', [
  z.object({ use: z.literal('access'), sub: z.string(), session: z.string(), account: z.string() }),
  z.object({ use: z.literal('trace'), sub: z.string(), generation: z.number() }),
]);

const expirySchema = z.object({ exp: z.number() });

export type TokenClaims = z.infer<typeof claimsSchema>;

type Signer = Pick<Services, 'keyring' | 'clock'>;

export function issueToken({ keyring, clock }: Signer, claims: TokenClaims): Promise<string> {
  const now = Math.floor(clock.now() / SECOND);
  return new SignJWT(claims)
    .setProtectedHeader({ alg: 'HS256' })
    .setIssuedAt(now)
    .setExpirationTime(now + TOKEN_SECONDS)
    .sign(createSecretKey(keyring.secret('tokens')));
}

/**
 * Undefined for a token that is malformed, forged or expired. Its header has no say in how it is checked. jose would
 * check it on the thread pool, which costs more than the rest of a small request.
 */
export function readToken({ keyring, clock }: Signer, token: string): TokenClaims | undefined {
  const [header = '', payload = ''] = token.split('.');
  const signed = `${header}.${payload}`;
  const signature = createHmac('sha256', keyring.secret('tokens')).update(signed).digest('base64url');
  if (!isSameSecret(token, `${signed}.${signature}`)) return undefined;

  const claims: unknown = JSON.parse(Buffer.from(payload, 'base64url').toString());
  return clock.now() < expirySchema.parse(claims).exp * SECOND ? claimsSchema.safeParse(claims).data : undefined;
}
