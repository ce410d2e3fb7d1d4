import type { TraceEvent } from '@licet/sdk';
import { describe, expect, test } from 'vitest';
import { DAY } from '../src/platform/clock';
import { advance, dealIn, product, publish, requestLicense } from './support/deals';
import { signUp } from './support/people';
import { refusedField } from './support/refusals';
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

describe('entitlements', () => {
  test('a Build key is entitled by a Tentative license, a Launch key only by an Active one', async () => {
    const { owner, creator, asset, license, projectId } = await dealIn(server, 'Prototype');
    const [build, launch] = [
      await product(server, creator, projectId, 'Build'),
      await product(server, creator, projectId),
    ];
    const held = { assetId: asset.id, licenseId: license.id };
    expect((await build.listEntitlements()).results).toEqual([
      { ...held, level: 'evaluation', reason: 'license-tentative' },
    ]);
    expect((await launch.listEntitlements()).results).toEqual([
      { ...held, level: 'none', reason: 'license-not-active' },
    ]);

    await advance(owner, creator, license, 'Production');
    expect((await launch.listEntitlements({ assetId: [asset.id, 'unknown'] })).results).toEqual([
      { ...held, level: 'production', reason: 'license-active' },
      { assetId: 'unknown', licenseId: null, level: 'none', reason: 'not-licensed' },
    ]);
  });

  test('each refusal has its reason, from the very next check', async () => {
    const { owner, creator, asset, license, projectId } = await dealIn(server, 'Contract');
    const build = await product(server, creator, projectId, 'Build');
    const [denied, revoked] = [await publish(server, owner), await publish(server, owner)];
    const verdict = async ({ id }: { id: string }) => {
      const [{ level, reason }] = (await build.listEntitlements({ assetId: [id] })).results;
      return `${level} ${reason}`;
    };

    for (const { id } of [denied, revoked]) await creator.licenses.addAsset(license.id, id);
    expect(await verdict(denied)).toBe('none asset-pending');
    await owner.licenses.reviewAsset(license.id, denied.id, { outcome: 'Denied' });
    expect(await verdict(denied)).toBe('none asset-denied');
    await owner.licenses.reviewAsset(license.id, revoked.id, { outcome: 'Approved' });
    expect(await verdict(revoked)).toBe('evaluation license-tentative');
    await owner.licenses.revokeAsset(license.id, revoked.id, { reason: 'Sold.' });
    expect(await verdict(revoked)).toBe('none asset-revoked');
    await creator.licenses.setStatus(license.id, { status: 'Cancelled' });
    expect(await verdict(asset)).toBe('none license-cancelled');
  });

  test('100 assets can be named at once, and no more', async () => {
    const { creator, asset, projectId } = await dealIn(server, 'Prototype');
    const build = await product(server, creator, projectId, 'Build');
    const assetId = [...Array.from({ length: 99 }, (_, index) => `unknown${index}`), asset.id];
    const { results } = await build.listEntitlements({ assetId });
    expect(results.map((verdict) => verdict.assetId)).toEqual(assetId);
    expect(results[99].level).toBe('evaluation');
    expect(await refusedField(build.listEntitlements({ assetId: [...assetId, 'another'] }))).toBe('/assetId');
  });

  test('an asset that is licensed again answers by its new license', async () => {
    const { creator, asset, license, projectId } = await dealIn(server, 'Prototype');
    await creator.licenses.setStatus(license.id, { status: 'Cancelled' });
    const again = await requestLicense(creator, asset, projectId);
    const build = await product(server, creator, projectId, 'Build');
    expect((await build.listEntitlements()).results).toMatchObject([{ licenseId: again.id, level: 'evaluation' }]);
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

    expect(await owner.reports.getLicenseTotals(license.id)).toEqual({
      licenseId: license.id,
      share: 20,
      usage: 41,
      usageByAsset: [{ assetId: asset.id, title: asset.title, quantity: 41 }],
      revenue: [
        { currency: 'JPY', amount: 1234, royalty: 247 },
        { currency: 'USD', amount: 1_000_000, royalty: 200_000 },
      ],
    });
    expect(await other.reports.getLicenseTotals(otherLicense.id)).toMatchObject({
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
    expect((await owner.reports.getLicenseTotals(license.id)).revenue).toEqual([
      { currency: 'USD', amount: 1000, royalty: 150 },
    ]);
  });
});
