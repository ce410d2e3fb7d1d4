// Needs no secret, so it is safe inside a shipped product.
import type { TraceEnvironment, GrantKeySet } from '../../generated/models';
import { getGrantKeySet } from '../../generated/operations';
import type { ClientOptions, RequestOptions } from '../options';
import { createTransport } from '../transport';

const GRANT_TYPE = 'licet-grant+jwt';

/** A device's clock is often wrong by a time zone. Further behind than this, it has been set back. */
const CLOCK_BEHIND_MS = 24 * 60 * 60 * 1000;

export interface VerifyGrantOptions {
  /** From `fetchGrantKeys`. Store them with the grants, and fetch them again whenever you get new grants. */
  keys: GrantKeySet;
  /** Yours. Otherwise another project's grant for the asset would pass. */
  projectId: string;
  assetId: string;
  /** `production` refuses a grant that only allows evaluation. */
  minimumLevel?: Claims['level'];
  /** The present time by default. */
  now?: Date;
}

export type GrantFault =
  | 'malformed'
  | 'unknown-key'
  | 'bad-signature'
  | 'wrong-project'
  | 'wrong-asset'
  | 'evaluation-only'
  | 'not-yet-valid'
  | 'expired';

export type GrantVerdict =
  | (Pick<Claims, 'level' | 'licenseId' | 'environment'> & { valid: true; expiresAt: string })
  | { valid: false; reason: GrantFault };

interface Claims {
  aud: string;
  sub: string;
  licenseId: string;
  level: 'evaluation' | 'production';
  environment: TraceEnvironment;
  iat: number;
  exp: number;
}

export type FetchGrantKeysOptions = Omit<ClientOptions, 'token' | 'refreshToken'> & Pick<RequestOptions, 'signal'>;

/** Gets the server's public keys. */
export function fetchGrantKeys(options: FetchGrantKeysOptions): Promise<GrantKeySet> {
  return getGrantKeySet({ transport: createTransport(options), signal: options.signal });
}

/** Checks a grant with no network. It rejects only where WebCrypto lacks Ed25519, or the keys are damaged. */
export async function verifyGrant(grant: string | undefined, check: VerifyGrantOptions): Promise<GrantVerdict> {
  const claims = await readSigned(grant?.trim() ?? '', check.keys);
  if (typeof claims === 'string') return { valid: false, reason: claims };
  const reason = faultOf(claims, check);
  if (reason) return { valid: false, reason };
  const { level, licenseId, environment, exp } = claims;
  return { valid: true, level, licenseId, environment, expiresAt: new Date(exp * 1000).toISOString() };
}

function faultOf(claims: Claims, check: VerifyGrantOptions): GrantFault | undefined {
  const now = check.now?.getTime() ?? Date.now();
  if (claims.aud !== check.projectId) return 'wrong-project';
  if (claims.sub !== check.assetId) return 'wrong-asset';
  if (check.minimumLevel === 'production' && claims.level !== 'production') return 'evaluation-only';
  if (now < claims.iat * 1000 - CLOCK_BEHIND_MS) return 'not-yet-valid';
  return now < claims.exp * 1000 ? undefined : 'expired';
}

async function readSigned(grant: string, { keys }: GrantKeySet): Promise<Claims | GrantFault> {
  const [, header = '', payload = '', signature = ''] = /^([\w-]+)\.([\w-]+)\.([\w-]{86})$/.exec(grant) ?? [];
  const { alg, typ, kid } = readJson(header);
  if (alg !== 'EdDSA' || typ !== GRANT_TYPE) return 'malformed';
  const published = keys.find((key) => key.kid === kid);
  if (!published) return 'unknown-key';

  const key = await crypto.subtle.importKey('raw', fromBase64Url(published.x), 'Ed25519', false, ['verify']);
  const signed = new TextEncoder().encode(`${header}.${payload}`);
  if (!(await crypto.subtle.verify('Ed25519', key, fromBase64Url(signature), signed))) return 'bad-signature';
  const claims = readJson(payload);
  return isClaims(claims) ? claims : 'malformed';
}

/** The server's signature vouches for the values. */
function isClaims(value: object): value is Claims {
  return ['aud', 'sub', 'licenseId', 'level', 'environment', 'iat', 'exp'].every((name) => name in value);
}

function readJson(part: string): Record<string, unknown> {
  try {
    const value: unknown = JSON.parse(new TextDecoder().decode(fromBase64Url(part)));
    return typeof value === 'object' ? { ...value } : {};
  } catch {
    return {};
  }
}

function fromBase64Url(text: string): Uint8Array<ArrayBuffer> {
  return Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (byte) => byte.charCodeAt(0));
}
