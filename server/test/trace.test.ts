import { createLicet, type TraceEvent } from '@licet/sdk';
import { describe, expect, test } from 'vitest';
import { DAY } from '../src/platform/clock';
import { advance, dealIn, product, publish, requestLicense } from './support/deals';
import { signUp } from './support/people';
import { refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

const at = (offset = 0) => new Date(server.clock.now() + offset).toISOString();
const sale = (id: string, amount: number, rest = {}): TraceEvent => ({
  id,
  type: 'revenue',
  occurredAt: at(),
  amount,
  currency: 'USD',
  ...rest,
});
const use = (id: string, rest = {}): TraceEvent => ({ id, type: 'usage', occurredAt: at(), ...rest });

async function requestToken(form: Record<string, string>, basic?: string) {
  const headers: HeadersInit = basic ? { authorization: `Basic ${btoa(basic)}` } : {};
  const response = await fetch(`${server.origin}/api/oauth/token`, {
    method: 'POST',
    headers,
    body: new URLSearchParams(form),
  });
  return { status: response.status, ...(await response.json()) };
}

describe('keys and tokens', () => {
  test('a secret is shown once and stored hashed', async () => {
    const { creator, projectId } = await dealIn(server, 'Prototype');
    const { key } = await product(server, creator, projectId);
    await product(server, creator, projectId, 'Build');
    const { results } = await creator.traceKeys.list({ projectId });

    expect(results).toMatchObject([
      { environment: 'Launch', lastUsedAt: expect.any(String) },
      { environment: 'Build' },
    ]);
    const { db } = server.services;
    const stored = [results, await db('trace_keys'), await db('idempotency_keys'), await db('events'), server.logs];
    expect(JSON.stringify(stored)).not.toContain(key.credentials.clientSecret);
  });

  test('a Launch key is generated once, and a new Build secret stops the old one and its tokens', async () => {
    const { creator, projectId } = await dealIn(server, 'Prototype');
    const [launch, build] = [
      await product(server, creator, projectId),
      await product(server, creator, projectId, 'Build'),
    ];
    expect(await refusedWith(creator.traceKeys.create({ projectId, environment: 'Launch' }))).toBe(
      '409 already-exists',
    );
    expect(await refusedWith(creator.traceKeys.update(launch.key.id, { regenerateSecret: true }))).toBe(
      '409 wrong-state',
    );

    const { clientId, clientSecret } = (await creator.traceKeys.update(build.key.id, { regenerateSecret: true }))
      .credentials;
    const grant = { grant_type: 'client_credentials' };
    expect(
      await refusedWith(createLicet({ baseUrl: server.origin, token: build.accessToken }).trace.entitlements()),
    ).toBe('401 unauthenticated');
    expect(await requestToken(grant, `${clientId}:${build.key.credentials.clientSecret}`)).toMatchObject({
      status: 401,
      error: 'invalid_client',
    });
    expect(await requestToken(grant, `${clientId}:${clientSecret}`)).toMatchObject({
      status: 200,
      token_type: 'Bearer',
      expires_in: 900,
    });
  });

  test('the token endpoint fails in the words of OAuth', async () => {
    expect(await requestToken({ grant_type: 'password' })).toMatchObject({
      status: 400,
      error: 'unsupported_grant_type',
    });
    expect(await requestToken({ client_id: 'x' })).toMatchObject({ status: 400, error: 'invalid_request' });
    expect(await requestToken({ grant_type: 'client_credentials' }, 'no colon %zz')).toMatchObject({
      status: 401,
      error: 'invalid_client',
    });
  });
});

describe('entitlements', () => {
  test('a Build key is entitled by a Tentative license, a Launch key only by an Active one', async () => {
    const { owner, creator, asset, license, projectId } = await dealIn(server, 'Prototype');
    const [build, launch] = [
      await product(server, creator, projectId, 'Build'),
      await product(server, creator, projectId),
    ];
    const held = { assetId: asset.id, licenseId: license.id };
    expect((await build.entitlements()).results).toEqual([
      { ...held, level: 'evaluation', reason: 'license-tentative' },
    ]);
    expect((await launch.entitlements()).results).toEqual([{ ...held, level: 'none', reason: 'license-not-active' }]);

    await advance(owner, creator, license, 'Production');
    expect((await launch.entitlements({ assetId: [asset.id, 'unknown'] })).results).toEqual([
      { ...held, level: 'production', reason: 'license-active' },
      { assetId: 'unknown', licenseId: null, level: 'none', reason: 'not-licensed' },
    ]);
  });

  test('an asset that is licensed again answers by its new license', async () => {
    const { creator, asset, license, projectId } = await dealIn(server, 'Prototype');
    await creator.licenses.setStatus(license.id, { status: 'Cancelled' });
    const again = await requestLicense(creator, asset, projectId);
    const build = await product(server, creator, projectId, 'Build');
    expect((await build.entitlements()).results).toMatchObject([{ licenseId: again.id, level: 'evaluation' }]);
  });
});

describe('events', () => {
  test('each id counts once, by case, even in simultaneous batches', async () => {
    const { creator, projectId } = await dealIn(server, 'Production');
    const trace = await product(server, creator, projectId);
    const first = sale('a', 100);
    expect(await trace.report({ events: [first, first, sale('A', 100)] })).toEqual({
      accepted: 2,
      duplicates: 1,
      rejected: [],
    });
    expect((await trace.report({ events: [{ ...first, amount: 999 }] })).rejected).toMatchObject([
      { id: 'a', code: 'id-conflict' },
    ]);

    const events = Array.from({ length: 1000 }, (_, index) => use(`use-${index}`));
    const receipts = await Promise.all(
      [events, events.toReversed(), events].map((batch) => trace.report({ events: batch })),
    );
    expect(receipts.map(({ accepted }) => accepted).sort()).toEqual([0, 0, 1000]);
    expect(await refusedField(trace.report({ events: [...events, use('one too many')] }))).toBe('/events');
  });

  test('a bad event is rejected with its own code, and does not sink the rest', async () => {
    const { creator, projectId } = await dealIn(server, 'Production');
    const trace = await product(server, creator, projectId);
    const bad: [TraceEvent, string][] = [
      [sale('currency', 1, { currency: 'ZZZ' }), 'unknown-currency'],
      [sale('cents', 12.34), 'fractional-amount'],
      [sale('text', 1, { amount: '12' }), 'invalid-event'],
      [sale('no amount', 1, { amount: undefined }), 'invalid-event'],
      [use('asset', { assetId: 'never-licensed' }), 'asset-not-licensed'],
      [use('future', { occurredAt: at(2 * DAY) }), 'date-in-future'],
      [use('date', { occurredAt: '03/04/2027' }), 'invalid-event'],
      [use('type', { type: 'play' }), 'invalid-event'],
      [use('field', { colour: 'red' }), 'invalid-event'],
      [use('link', { url: 'javascript:alert(1)' }), 'invalid-event'],
      [use('place', { territory: 'XX' }), 'invalid-event'],
      [use('line\nbreak'), 'invalid-event'],
    ];
    const receipt = await trace.report({
      events: [...bad.map(([event]) => event), sale('good', 500, { currency: 'jpy', territory: 'jp' })],
    });
    expect(receipt.accepted).toBe(1);
    expect(receipt.rejected.map(({ id, code }) => [id, code])).toEqual(bad.map(([{ id }, code]) => [id, code]));
  });
});

describe('totals', () => {
  test('each licensor is owed its share of all Launch revenue, and sees only its own usage', async () => {
    const { owner, creator, asset, license, projectId } = await dealIn(server, 'Production', {
      terms: { revenue: 20 },
    });
    const other = await signUp(server);
    const otherAsset = await publish(server, other, { terms: { revenue: 15 } });
    const otherLicense = await advance(
      other,
      creator,
      await requestLicense(creator, otherAsset, projectId),
      'Production',
    );

    await (
      await product(server, creator, projectId, 'Build')
    ).report({ events: [sale('one', 777), use('two', { assetId: asset.id })] });
    await (
      await product(server, creator, projectId)
    ).report({
      events: [
        sale('one', 1_010_000, { assetId: otherAsset.id }),
        sale('refund', -10_000),
        sale('yen', 1234, { currency: 'JPY' }),
        sale('before the term', 555, { occurredAt: at(-DAY) }),
        use('two', { assetId: asset.id, quantity: 40 }),
        use('three', { assetId: asset.id }),
        use('four', { assetId: otherAsset.id, quantity: 7 }),
      ],
    });

    expect(await owner.reports.licenseTotals(license.id)).toEqual({
      licenseId: license.id,
      share: 20,
      usage: 41,
      usageByAsset: [{ assetId: asset.id, title: asset.title, quantity: 41 }],
      revenue: [
        { currency: 'JPY', amount: 1234, royalty: 247 },
        { currency: 'USD', amount: 1_000_000, royalty: 200_000 },
      ],
    });
    expect(await other.reports.licenseTotals(otherLicense.id)).toMatchObject({
      usage: 7,
      revenue: [{ royalty: 185 }, { royalty: 150_000 }],
    });
  });

  test('revenue dated before the end bills even if reported later, and revenue dated after it does not', async () => {
    const { owner, creator, license, projectId } = await dealIn(server, 'Production');
    const trace = await product(server, creator, projectId);
    const late = sale('late', 1000);
    server.advanceClock(1000);
    await owner.licenses.setStatus(license.id, { status: 'Revoked' });

    expect((await trace.report({ events: [late, sale('after', 5000)] })).accepted).toBe(2);
    expect((await owner.reports.licenseTotals(license.id)).revenue).toEqual([
      { currency: 'USD', amount: 1000, royalty: 150 },
    ]);
  });
});
