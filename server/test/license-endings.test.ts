import { describe, expect, test } from 'vitest';
import { DAY, MINUTE } from '../src/platform/clock';
import { advance, dealIn, product, publish, requestLicense, submitPhase } from './support/deals';
import { refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

describe('revoking and cancelling', () => {
  test('revocation stops downloads, links that were already made, and entitlements at once', async () => {
    const { owner, creator, asset, license, projectId, mediaId } = await dealIn(server, 'Production');
    const trace = await product(server, creator, projectId);
    const links = [
      await creator.files.getLicensedMediaLink(license.id, mediaId),
      await creator.files.getAssetMediaLink(asset.id, mediaId),
    ];
    const statuses = () => Promise.all(links.map(async ({ url }) => (await fetch(url)).status));
    expect(await statuses()).toEqual([200, 200]);

    const revoked = await owner.licenses.setStatus(license.id, { status: 'Revoked', reason: 'Out of scope.' });
    expect(revoked).toMatchObject({ status: 'Revoked', endReason: 'Out of scope.', allowedActions: ['viewTotals'] });
    expect(await statuses()).toEqual([403, 403]);
    expect(await refusedWith(creator.files.getLicensedMediaLink(license.id, mediaId))).toBe('403 not-entitled');
    expect((await trace.listEntitlements()).results).toMatchObject([{ level: 'none', reason: 'license-revoked' }]);
  });

  test('only the licensor revokes, only the licensee cancels, and both are final', async () => {
    const { owner, creator, license } = await dealIn(server, 'Prototype');
    await submitPhase(creator, license);
    expect(await refusedWith(creator.licenses.setStatus(license.id, { status: 'Revoked' }))).toBe('403 forbidden');
    expect(await refusedWith(owner.licenses.setStatus(license.id, { status: 'Cancelled' }))).toBe('403 forbidden');

    await creator.licenses.setStatus(license.id, { status: 'Cancelled' });
    expect(await refusedWith(owner.licenses.setStatus(license.id, { status: 'Revoked' }))).toBe('409 wrong-state');
    expect(await refusedWith(owner.licenses.review(license.id, { phase: 'Prototype', outcome: 'Approved' }))).toBe(
      '409 wrong-state',
    );
  });

  test('after a revocation, the same creator needs approval to evaluate again', async () => {
    const { owner, creator, asset, license, projectId } = await dealIn(server, 'Prototype');
    await owner.licenses.setStatus(license.id, { status: 'Revoked' });
    expect((await requestLicense(creator, asset, projectId)).assets[0].status).toBe('Pending');
  });

  test('one asset can be revoked, and revoking the last revokes the license', async () => {
    const { owner, creator, asset, license, mediaId } = await dealIn(server, 'Prototype', { terms: { revenue: 40 } });
    const other = await publish(server, owner);
    await advance(owner, creator, await creator.licenses.addAsset(license.id, other.id), 'Production');
    const { url } = await creator.files.getLicensedMediaLink(license.id, mediaId);

    expect(await owner.licenses.revokeAsset(license.id, asset.id, { reason: 'Sold.' })).toMatchObject({
      status: 'Active',
      terms: { revenue: 40 },
    });
    expect((await fetch(url)).status).toBe(403);
    expect(await creator.files.getLicensedMediaLink(license.id, other.media[0].id)).toHaveProperty('url');
    expect(await refusedWith(owner.licenses.revokeAsset(license.id, asset.id, {}))).toBe('409 wrong-state');
    expect((await requestLicense(creator, asset)).assets[0].status).toBe('Pending');

    // One that is only asked for does not keep the license, and its share, alive.
    await creator.licenses.addAsset(license.id, (await publish(server, owner)).id);
    expect(await owner.licenses.revokeAsset(license.id, other.id, { reason: 'Also sold.' })).toMatchObject({
      status: 'Revoked',
      endReason: 'Also sold.',
    });
  });
});

describe('expiry', () => {
  test('an evaluation ends after 90 days, before any job has run, and the job then records it', async () => {
    const { creator, asset, license, projectId, mediaId } = await dealIn(server, 'Prototype');
    const idsWith = async (status: 'Tentative' | 'Expired') =>
      (await creator.licenses.search({ status })).results.map(({ id }) => id);
    server.advanceClock(90 * DAY - MINUTE);
    const { url } = await creator.files.getLicensedMediaLink(license.id, mediaId);

    await server.worker.stop();
    server.advanceClock(2 * MINUTE);
    expect((await fetch(url)).status).toBe(403);
    expect(await creator.licenses.get(license.id)).toMatchObject({
      status: 'Expired',
      endedAt: license.expiresAt,
      allowedActions: ['proposeSuccessor'],
    });
    expect([await idsWith('Tentative'), await idsWith('Expired')]).toEqual([[], [license.id]]);

    server.advanceClock(5 * MINUTE);
    await server.settle();
    server.worker.start();
    const expiry = (await creator.licenses.listEvents(license.id)).results.at(-1);
    expect([expiry?.type, expiry?.user]).toEqual(['license.expired', undefined]);
    expect((await requestLicense(creator, asset, projectId)).status).toBe('Tentative');
  });

  test('it does not pass while a submission waits, and the review leaves a week to respond', async () => {
    const { owner, creator, license } = await dealIn(server, 'Prototype');
    await submitPhase(creator, license);
    server.advanceClock(120 * DAY);
    await server.settle();
    await owner.licenses.review(license.id, { phase: 'Prototype', outcome: 'Approved' });

    server.advanceClock(6 * DAY);
    expect((await creator.licenses.get(license.id)).status).toBe('Tentative');
    server.advanceClock(DAY);
    expect((await creator.licenses.get(license.id)).status).toBe('Expired');
  });

  test('both parties are warned 30 and 7 days ahead, once each, and again after an extension', async () => {
    const { owner, creator, license } = await dealIn(server, 'Prototype');
    async function warningsAfter(days: number) {
      server.advanceClock(days * DAY);
      await server.settle();
      const { results } = await creator.licenses.listEvents(license.id);
      return results.filter(({ type }) => type === 'license.expiring').length;
    }
    const counts = [];
    for (const days of [59, 2, 10, 13, 1]) counts.push(await warningsAfter(days));
    expect(counts).toEqual([0, 1, 1, 2, 2]);
    expect((await owner.licenses.get(license.id)).revision).toBe(license.revision);
    for (const party of [owner, creator])
      expect((await party.notifications.list()).results[0]).toMatchObject({ kind: 'license-expiring' });

    expect(await refusedWith(creator.licenses.extend(license.id, { days: 60 }))).toBe('403 forbidden');
    const extended = await owner.licenses.extend(license.id, { days: 60 });
    expect(Date.parse(extended.expiresAt) - Date.parse(license.expiresAt)).toBe(60 * DAY);
    expect([await warningsAfter(30), await warningsAfter(6)]).toEqual([2, 3]);
  });

  test('an Active license ends with its term', async () => {
    const { creator, projectId } = await dealIn(server, 'Production');
    const trace = await product(server, creator, projectId);
    server.advanceClock(364 * DAY);
    expect((await trace.listEntitlements()).results).toMatchObject([{ level: 'production' }]);
    server.advanceClock(3 * DAY);
    expect((await trace.listEntitlements()).results).toMatchObject([{ level: 'none', reason: 'license-expired' }]);
  });
});
