import { z } from 'zod';
import type { Actor } from '../../access/actor';
import { DAY } from '../../platform/clock';
import type { Context, Exchange } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { readSigned, sign } from '../../platform/signatures';

const COOKIE = 'licet_refresh';
const COOKIE_PATH = '/api/auth';

export const IDLE_LIMIT_MS = 30 * DAY;

const cookieSchema = z.object({ sessionId: z.string(), secret: z.string() });

export type RefreshCookie = z.infer<typeof cookieSchema>;

export type BrowserRequest = Context<Actor> & { http: Exchange };

/** Signed, so that a cookie with an old secret is known to be a copy, and not a stranger's guess. */
export function setRefreshCookie({ http, keyring }: BrowserRequest, cookie: RefreshCookie): void {
  http.setCookie(COOKIE, sign(keyring, COOKIE, cookie), { path: COOKIE_PATH, maxAgeMs: IDLE_LIMIT_MS });
}

export function clearRefreshCookie(http: Exchange): void {
  http.setCookie(COOKIE, '', { path: COOKIE_PATH, maxAgeMs: 0 });
}

export function readRefreshCookie(request: BrowserRequest): RefreshCookie | undefined {
  assertOwnPage(request);
  return cookieSchema.safeParse(readSigned(request.keyring, COOKIE, request.http.cookie(COOKIE) ?? '')).data;
}

/** SameSite still lets a sibling subdomain or another port send a cookie. Programs send neither header. */
export function assertOwnPage({ http, origin }: BrowserRequest): void {
  const site = http.header('sec-fetch-site');
  const isOwn = site ? site === 'same-origin' : (http.header('origin') ?? origin) === origin;
  if (!isOwn) throw new Problem('forbidden', "This call takes our cookie, so only Licet's own pages may make it.");
}
