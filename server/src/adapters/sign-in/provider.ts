import { createHash } from 'node:crypto';
import { z } from 'zod';

export const TIMEOUT_SECONDS = 10;
export const SCOPE = 'openid email profile';

/** One trip to a provider and back. All but the address are random, and kept by the browser that makes the trip. */
export interface Attempt {
  callbackUrl: string;
  state: string;
  nonce: string;
  verifier: string;
}

/** Whom a provider vouches for. */
export interface Claims {
  subject: string;
  /** Absent unless the provider says that it has verified it. */
  verifiedEmail?: string;
  name?: string;
}

export interface SignInProvider {
  id: 'google' | 'oidc';
  label: string;
  issuer: string;
  description: string;
  authorizationUrl(attempt: Attempt): Promise<string>;
  /** Trades the code that the browser brought back. The caller has checked the state. */
  identify(attempt: Attempt, answer: { code: string; iss?: string }): Promise<Claims>;
}

export interface Client {
  clientId: string;
  clientSecret: string;
}

export function pkceChallenge({ verifier }: Attempt): Record<string, string> {
  return { code_challenge: createHash('sha256').update(verifier).digest('base64url'), code_challenge_method: 'S256' };
}

const claimsSchema = z.object({
  sub: z.string().regex(/^[ -~]{0,254}[!-~]$/),
  email: z.string().optional().catch(undefined),
  email_verified: z.unknown().optional(),
  name: z.string().optional().catch(undefined),
});

export function readClaims(json: unknown): Claims {
  const { sub, email, email_verified, name } = claimsSchema.parse(json);
  // Some issuers send the flag as text.
  const isVerified = email_verified === true || email_verified === 'true';
  return { subject: sub, verifiedEmail: isVerified ? email : undefined, name };
}
