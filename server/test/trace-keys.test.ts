import { createLicet, type TraceKey } from '@licet/sdk';
import * as oauth from 'openid-client';
import { describe, expect, test } from 'vitest';
import { MINUTE } from '../src/platform/clock';
import { dealIn, product, publish, requestLicense } from './support/deals';
import { signUp } from './support/people';
import { refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

const checkWith = (token: string) => createLicet({ baseUrl: server.origin, token }).trace.listEntitlements();

/** A stock client, which is told only the server's address. */
async function trade({ credentials }: TraceKey, method = oauth.ClientSecretPost, scope?: string) {
  const { clientId, clientSecret } = credentials;
  const client = await oauth.discovery(new URL(server.origin), clientId, undefined, method(clientSecret), {
    algorithm: 'oauth2',
    execute: [oauth.allowInsecureRequests],
  });
  return oauth.clientCredentialsGrant(client, scope ? { scope } : {});
}

async function newKey(environment: TraceKey['environment']) {
  const creator = await signUp(server);
  const { id: projectId } = await creator.projects.create({ name: 'Lantern Quest', useCase: 'Games' });
  return { creator, projectId, ...(await product(server, creator, projectId, environment)) };
}

describe('keys', () => {
  test('a secret is shown once and stored hashed', async () => {
    const { creator, projectId, key } = await newKey('Launch');
    await creator.traceKeys.create({ projectId, environment: 'Build' });
    const replaced = await creator.traceKeys.replace(key.id, { reason: 'Lost.' });
    const results = await creator.traceKeys.list({ projectId });

    expect(results).toMatchObject([
      { environment: 'Launch', allowedActions: ['edit', 'replace', 'disable'] },
      { environment: 'Build', allowedActions: ['edit', 'regenerate', 'disable'] },
    ]);
    const { db } = server.services;
    const stored = [results, await db('trace_keys'), await db('idempotency_keys'), await db('events'), server.logs];
    for (const { credentials } of [key, replaced])
      expect(JSON.stringify(stored)).not.toContain(credentials.clientSecret);
  });

  test('a Launch key is generated once', async () => {
    const { creator, projectId, key } = await newKey('Launch');
    const again = creator.traceKeys.create({ projectId, environment: 'Launch' });
    expect(await refusedWith(again)).toBe('409 already-exists');
    expect(await refusedWith(creator.traceKeys.update(key.id, { regenerateSecret: true }))).toBe('409 wrong-state');
  });

  test('a new Build secret stops the old one and its tokens', async () => {
    const { creator, key, accessToken } = await newKey('Build');
    const regenerated = await creator.traceKeys.update(key.id, { regenerateSecret: true });
    expect(await refusedWith(checkWith(accessToken))).toBe('401 unauthenticated');
    await expect(trade(key)).rejects.toMatchObject({ error: 'invalid_client' });
    await checkWith((await trade(regenerated)).access_token);
  });

  test('replacing a Launch key stops the old secret and its tokens, and tells each live licensor why', async () => {
    const { owner, creator, license, projectId } = await dealIn(server, 'Prototype');
    const [second, former] = [await signUp(server), await signUp(server)];
    await requestLicense(creator, await publish(server, second), projectId);
    const ended = await requestLicense(creator, await publish(server, former), projectId);
    await creator.licenses.setStatus(ended.id, { status: 'Cancelled' });
    const { key, accessToken } = await product(server, creator, projectId);
    const build = await creator.traceKeys.create({ projectId, environment: 'Build' });

    expect(await refusedField(creator.traceKeys.replace(key.id, { reason: ' ' }))).toBe('/reason');
    await checkWith(accessToken);
    await creator.traceKeys.replace(build.id, { reason: 'No licensor needs to know.' });
    const replaced = await creator.traceKeys.replace(key.id, { reason: 'It was in a build log.' });
    expect(await refusedWith(checkWith(accessToken))).toBe('401 unauthenticated');
    await expect(trade(key)).rejects.toMatchObject({ error: 'invalid_client' });
    expect(replaced.lastUsedAt).toBeUndefined();
    await checkWith((await trade(replaced)).access_token);

    await server.settle();
    const toldTo = async (licensor: typeof owner) =>
      (await licensor.notifications.list()).results.filter(({ kind }) => kind === 'key-replaced');
    const message = 'Test Creator replaced the Launch key of Test project. “It was in a build log.”';
    for (const licensor of [owner, second]) expect(await toldTo(licensor)).toMatchObject([{ message }]);
    expect(await toldTo(former)).toEqual([]);
    const entry = { type: 'license.key_replaced', details: expect.arrayContaining(['“It was in a build log.”']) };
    expect((await owner.audit.listForLicense(license.id)).results[0]).toMatchObject(entry);
    expect((await owner.audit.listForAccount()).results[0]).toMatchObject(entry);
    expect((await owner.licenses.get(license.id)).revision).toBe(license.revision);
  });

  test('a disabled key stops at once, and enabling it revives its secret but not its tokens', async () => {
    const { creator, key, accessToken } = await newKey('Launch');
    expect(await refusedWith(creator.traceKeys.enable(key.id))).toBe('409 wrong-state');
    expect((await creator.traceKeys.disable(key.id)).allowedActions).toContain('enable');
    expect(await refusedWith(creator.traceKeys.disable(key.id))).toBe('409 wrong-state');
    expect(await refusedWith(checkWith(accessToken))).toBe('401 unauthenticated');
    await expect(trade(key)).rejects.toMatchObject({ error_description: expect.stringContaining('disabled') });

    expect((await creator.traceKeys.enable(key.id)).disabledAt).toBeUndefined();
    expect(await refusedWith(checkWith(accessToken))).toBe('401 unauthenticated');
    await checkWith((await trade(key)).access_token);
  });

  test('last use follows the calls of a token, which ends after 15 minutes', async () => {
    const { creator, projectId, accessToken } = await newKey('Build');
    const lastUse = async () => Date.parse((await creator.traceKeys.list({ projectId }))[0].lastUsedAt!);
    const traded = await lastUse();
    server.advanceClock(10 * MINUTE);
    await checkWith(accessToken);
    expect((await lastUse()) - traded).toBeGreaterThanOrEqual(10 * MINUTE);
    server.advanceClock(5 * MINUTE);
    expect(await refusedWith(checkWith(accessToken))).toBe('401 unauthenticated');
    await expect(checkWith(accessToken)).rejects.toThrow('Trade the trace key for a new one.');
  });
});

describe('the token endpoint', () => {
  const post = (form: string, basic?: string) =>
    fetch(`${server.origin}/api/oauth/token`, {
      method: 'POST',
      headers: basic ? { authorization: `Basic ${btoa(basic)}` } : {},
      body: new URLSearchParams(form),
    });

  test('serves a stock OAuth client, by Basic and by form', async () => {
    const { key } = await newKey('Build');
    for (const method of [oauth.ClientSecretBasic, oauth.ClientSecretPost]) {
      const token = await trade(key, method, 'everything');
      expect(token).toMatchObject({ token_type: 'bearer', expires_in: 900, scope: 'trace' });
      expect(await checkWith(token.access_token)).toEqual({ results: [] });
    }

    const wrong = { ...key, credentials: { ...key.credentials, clientSecret: 'wrong' } };
    await expect(trade(wrong, oauth.ClientSecretPost)).rejects.toMatchObject({ status: 401, error: 'invalid_client' });
    await expect(trade(wrong, oauth.ClientSecretBasic)).rejects.toMatchObject({ cause: [{ scheme: 'basic' }] });
  });

  test('ignores parameters that it does not know, and forbids caching its answer', async () => {
    const { clientId, clientSecret } = (await newKey('Build')).key.credentials;
    const { status, headers } = await post('grant_type=client_credentials&audience=x', `${clientId}:${clientSecret}`);
    expect([status, headers.get('cache-control'), headers.get('pragma')]).toEqual([200, 'no-store', 'no-cache']);
  });

  test('tells a caller who sends JSON to send a form', async () => {
    const init = { method: 'POST', headers: { 'content-type': 'application/json' }, body: '{}' };
    expect(await (await fetch(`${server.origin}/api/oauth/token`, init)).json()).toMatchObject({
      status: 415,
      error: 'invalid_request',
      error_description: 'Send the body with the Content-Type application/x-www-form-urlencoded.',
    });
  });

  test.each([
    ['grant_type=password', undefined, 400, 'unsupported_grant_type'],
    ['grant_type=', undefined, 400, 'invalid_request'],
    ['client_id=a', undefined, 400, 'invalid_request'],
    ['grant_type=client_credentials&client_id=a&client_id=b', undefined, 400, 'invalid_request'],
    ['grant_type=client_credentials&client_secret=b', 'a:b', 400, 'invalid_request'],
    ['grant_type=client_credentials', undefined, 401, 'invalid_client'],
    ['grant_type=client_credentials', 'no colon %zz', 401, 'invalid_client'],
  ])('answers %s (Basic %s) with %i %s', async (form, basic, status, error) => {
    const response = await post(form, basic);
    expect([response.status, response.headers.get('content-type')]).toEqual([
      status,
      'application/json; charset=utf-8',
    ]);
    expect(await response.json()).toMatchObject({ error, error_description: expect.stringMatching(/^[ !#-[\]-~]+$/) });
  });
});
