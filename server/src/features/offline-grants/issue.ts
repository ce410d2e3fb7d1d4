import { SignJWT } from 'jose';
import type { Schema } from '../../platform/api';
import { iso, SECOND } from '../../platform/clock';
import type { Handler } from '../../platform/handler';
import { expiryAt } from '../licenses/lifecycle';
import { judgeAssets, type Verdict } from '../trace/entitlements';
import { GRANT_MS, isPublished, loadGrantKeys, loadSigner } from './grant-keys';

/** Access tokens have another algorithm, key and type, so neither can pass for the other. */
const GRANT_TYPE = 'licet-grant+jwt';

const inSeconds = (time: number): number => Math.floor(time / SECOND);

export const listGrants: Handler<'listGrants'> = async (request) => {
  const { db, actor, query, clock, settings } = request;
  const now = clock.now();
  const { kid, privateKey } = await loadSigner(request);

  async function withGrant({ entitlement, holding }: Verdict): Promise<Schema<'OfflineGrant'>> {
    const { assetId, licenseId, level } = entitlement;
    if (!holding || level === 'none') return entitlement;
    const expires = inSeconds(Math.min(now + GRANT_MS, expiryAt(holding, now)));
    // A license that waits for a review outlives its date, but no grant does.
    if (expires <= inSeconds(now)) return entitlement;

    const grant = await new SignJWT({ licenseId, level, environment: actor.environment })
      .setProtectedHeader({ alg: 'EdDSA', typ: GRANT_TYPE, kid })
      // Not the request's origin: we must not sign what a Host header says.
      .setIssuer(settings.publicUrl)
      .setAudience(actor.projectId)
      .setSubject(assetId)
      .setIssuedAt(inSeconds(now))
      .setExpirationTime(expires)
      .sign(privateKey);
    return { ...entitlement, grant, expiresAt: iso(expires * SECOND) };
  }

  return { results: await Promise.all((await judgeAssets(db, actor, query.assetId, now)).map(withGrant)) };
};

export const getGrantKeySet: Handler<'getGrantKeySet'> = async (request) => {
  const published = (await loadGrantKeys(request)).filter((key) => isPublished(key, request.clock.now()));
  return {
    keys: published.map((key) => ({
      kid: key.id,
      kty: 'OKP',
      crv: 'Ed25519',
      x: key.public_key,
      alg: 'EdDSA',
      use: 'sig',
    })),
  };
};
