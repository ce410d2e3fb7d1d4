import { createSecretKey } from 'node:crypto';
import { errors, jwtVerify, SignJWT } from 'jose';
import { z } from 'zod';
import { SECOND } from './clock';
import type { Services } from './services';

export const TOKEN_SECONDS = 15 * 60;

/** A token only names its holder. What the holder may do is read from the database on each request. */
const claimsSchema = z.discriminatedUnion('use', [
  z.object({ use: z.literal('access'), sub: z.string(), session: z.string(), account: z.string() }),
  z.object({ use: z.literal('trace'), sub: z.string(), generation: z.number() }),
]);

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

/** Undefined for a token that is malformed, forged or expired. */
export async function readToken({ keyring, clock }: Signer, token: string): Promise<TokenClaims | undefined> {
  try {
    const options = { algorithms: ['HS256'], currentDate: new Date(clock.now()) };
    const { payload } = await jwtVerify(token, keyring.secret('tokens'), options);
    return claimsSchema.safeParse(payload).data;
  } catch (error) {
    if (error instanceof errors.JOSEError) return undefined;
    throw error;
  }
}
