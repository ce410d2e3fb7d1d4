import { z } from 'zod';
import { MINUTE } from '../../platform/clock';
import type { BrowserRequest } from '../accounts/refresh-cookie';

const LIFETIME_MS = 10 * MINUTE;

interface SealedCookie<Value> {
  set(request: BrowserRequest, value: Value): void;
  /** Undefined if it is missing, altered or too old. */
  read(request: BrowserRequest): Value | undefined;
  clear(request: BrowserRequest): void;
}

function sealedCookie<Value>(
  name: string,
  schema: z.ZodType<Value>,
  scope: { path: string; sameSite?: 'lax' },
): SealedCookie<Value> {
  const envelope = z.object({ name: z.literal(name), expiresAt: z.number(), value: schema });
  return {
    set({ http, keyring, clock }, value) {
      const sealed = keyring.seal(JSON.stringify({ name, expiresAt: clock.now() + LIFETIME_MS, value }));
      http.setCookie(name, sealed, { ...scope, maxAgeMs: LIFETIME_MS });
    },
    read({ http, keyring, clock }) {
      try {
        const { expiresAt, value } = envelope.parse(JSON.parse(keyring.unseal(http.cookie(name) ?? '')));
        return expiresAt > clock.now() ? value : undefined;
      } catch {
        return undefined;
      }
    },
    clear: ({ http }) => http.setCookie(name, '', { ...scope, maxAgeMs: 0 }),
  };
}

/** Binds a trip to the browser that began it. Lax, because it is the provider's site that sends the browser back. */
export const attemptCookie = sealedCookie(
  'licet_attempt',
  z.object({
    provider: z.string(),
    state: z.string(),
    nonce: z.string(),
    verifier: z.string(),
    next: z.string().optional(),
  }),
  { path: '/api/auth/providers', sameSite: 'lax' },
);

/** Held between a provider's word and the two-step code. */
export const firstStepCookie = sealedCookie('licet_first_step', z.object({ identityId: z.string() }), {
  path: '/api/auth/two-step',
});
