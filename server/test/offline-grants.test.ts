import { createLicet } from '@licet/sdk';
import { fetchGrantKeys, verifyGrant } from '@licet/sdk/trace';
import { createRemoteJWKSet, decodeProtectedHeader, jwtVerify } from 'jose';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../src/platform/clock';
import { advance, dealIn, product, submitPhase } from './support/deals';
import { appointOperator } from './support/operator';
import { visitor } from './support/people';
import { refusedField, refusedWith } from './support/refusals';
import { startSecondProcess } from './support/second-process';
import { useServer } from './support/server';

const server = useServer();

/** As someone would check it who has never seen our SDK. */
function checkWithJose(grant = '') {
  return jwtVerify(grant, createRemoteJWKSet(new URL('/.well-known/jwks.json', server.origin)), {
    algorithms: ['EdDSA'],
    typ: 'licet-grant+jwt',
    issuer: server.origin,
    currentDate: new Date(server.clock.now()),
  });
}

async function prototype() {
  const deal = await dealIn(server, 'Prototype');
  const build = await product(server, deal.creator, deal.projectId, 'Build');
  const issue = async (trace = build) => (await trace.listGrants({ assetId: [deal.asset.id] })).results[0];
  return { ...deal, build, issue };
}

test('a grant names its project, asset and level, lasts 7 days, and is given only to the entitled', async () => {
  const { owner, creator, asset, license, projectId, issue } = await prototype();
  const launch = await product(server, creator, projectId);
  expect((await checkWithJose((await issue()).grant)).payload).toMatchObject({
    level: 'evaluation',
    environment: 'Build',
  });
  expect(await issue(launch)).toEqual({
    assetId: asset.id,
    licenseId: license.id,
    level: 'none',
    reason: 'license-not-active',
  });

  await advance(owner, creator, license, 'Production');
  const { grant = '', expiresAt } = await issue(launch);
  const { payload } = await checkWithJose(grant);
  expect(payload).toMatchObject({ aud: projectId, sub: asset.id, licenseId: license.id, level: 'production' });
  expect([payload.exp! - payload.iat!, payload.exp! * 1000]).toEqual([7 * 24 * 3600, Date.parse(expiresAt!)]);
  const keys = await fetchGrantKeys({ baseUrl: server.origin });
  expect(await verifyGrant(grant, { keys, projectId, assetId: asset.id })).toMatchObject({ valid: true, expiresAt });

  await owner.licenses.setStatus(license.id, { status: 'Revoked' });
  expect((await launch.listGrants({ assetId: [asset.id, 'unknown'] })).results).toEqual([
    { assetId: asset.id, licenseId: license.id, level: 'none', reason: 'license-revoked' },
    { assetId: 'unknown', licenseId: null, level: 'none', reason: 'not-licensed' },
  ]);
  expect(await refusedField(launch.listGrants({ assetId: [] }))).toBe('/assetId');
});

test('a grant is no access token, and a token is no grant', async () => {
  const { creator, asset, projectId, build, issue } = await prototype();
  const holder = createLicet({ baseUrl: server.origin, token: (await issue()).grant });
  expect(await refusedWith(holder.trace.listEntitlements())).toBe('401 unauthenticated');
  expect(await refusedWith(holder.account.get())).toBe('401 unauthenticated');

  const keys = await visitor(server).trace.getGrantKeySet();
  for (const token of [build.accessToken, creator.token()]) {
    await expect(checkWithJose(token)).rejects.toMatchObject({ code: 'ERR_JOSE_ALG_NOT_ALLOWED' });
    expect(await verifyGrant(token, { keys, projectId, assetId: asset.id })).toEqual({
      valid: false,
      reason: 'malformed',
    });
  }
});

test('a page of any origin may read the keys, which hold nothing private', async () => {
  const response = await fetch(`${server.origin}/api/trace/jwks`, { headers: { origin: 'https://game.example' } });
  expect(response.headers.get('access-control-allow-origin')).toBe('*');
  expect(Object.keys((await response.json()).keys[0])).toEqual(['kid', 'kty', 'crv', 'x', 'alg', 'use']);
  expect(JSON.stringify(await server.services.db('grant_keys'))).not.toContain('PRIVATE KEY');
});

test('a retired key stays published until its grants have lapsed', async () => {
  const [{ issue }, operator] = [await prototype(), await appointOperator(server)];
  const { grant: before = '' } = await issue();
  const { id } = await operator.operator.rotateGrantKey();
  expect((await checkWithJose((await issue()).grant)).protectedHeader.kid).toBe(id);

  server.advanceClock(7 * DAY - HOUR);
  const { kid } = (await checkWithJose(before)).protectedHeader;
  server.advanceClock(2 * HOUR);
  expect((await visitor(server).trace.getGrantKeySet()).keys).toMatchObject([{ kid: id }]);
  expect((await operator.operator.listGrantKeys()).results).toMatchObject([
    { id, status: 'Signing', allowedActions: ['withdraw'] },
    { id: kid, status: 'Lapsed', allowedActions: [] },
  ]);
});

test('every process follows rotations and a withdrawal at once', async () => {
  const [{ asset, build, issue }, operator] = [await prototype(), await appointOperator(server)];
  const other = await startSecondProcess(server);
  const { trace } = createLicet({ baseUrl: other.url, token: build.accessToken });
  const issueAtOther = async () => (await trace.listGrants({ assetId: [asset.id] })).results[0];
  const { grant: earlier } = await issue();
  await checkWithJose((await issueAtOther()).grant);

  await Promise.all([1, 2, 3].map(() => operator.operator.rotateGrantKey()));
  const [signing, ...rest] = (await operator.operator.listGrantKeys()).results;
  expect([signing.status, ...rest.slice(0, 3).map(({ status }) => status)]).toEqual([
    'Signing',
    'Retired',
    'Retired',
    'Retired',
  ]);
  const { grant: compromised = '' } = await issueAtOther();
  expect(decodeProtectedHeader(compromised).kid).toBe(signing.id);

  expect((await operator.operator.withdrawGrantKey(signing.id)).status).toBe('Withdrawn');
  await expect(checkWithJose(compromised)).rejects.toMatchObject({ code: 'ERR_JWKS_NO_MATCHING_KEY' });
  await checkWithJose(earlier);
  await checkWithJose((await issueAtOther()).grant);
  expect(await refusedWith(operator.operator.withdrawGrantKey(signing.id))).toBe('409 wrong-state');
  expect(await server.services.db('grant_keys').whereNotNull('sealed_private_key')).toHaveLength(1);
});

test("no grant outlasts its license's date, even while a waiting review keeps the license alive", async () => {
  const { creator, license, issue } = await prototype();
  await submitPhase(creator, license);
  const end = Date.parse(license.expiresAt);
  server.advanceClock(end - server.clock.now() - DAY);
  expect((await checkWithJose((await issue()).grant)).payload.exp).toBe(Math.floor(end / 1000));

  server.advanceClock(2 * DAY);
  const late = await issue();
  expect([late.level, late.grant]).toEqual(['evaluation', undefined]);
});
