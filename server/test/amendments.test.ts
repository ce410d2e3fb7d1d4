import type { NewAmendment } from '@licet/sdk';
import { describe, expect, test } from 'vitest';
import { addMonths, DAY } from '../src/platform/clock';
import { advance, dealIn, fileContract, publish, requestLicense } from './support/deals';
import { picture } from './support/files';
import { approveContract, newestNotice, only, recordsOf, threshold } from './support/negotiation';
import { appointOperator } from './support/operator';
import { refusal, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

describe('amendments', () => {
  test('nothing changes until the other party accepts, and then exactly what was shown', async () => {
    const { owner, creator, asset, license, mediaId } = await dealIn(server, 'Production');
    const dearer = await publish(server, owner, { terms: { revenue: 30 } });
    const { url } = await creator.files.getLicensedMediaLink(license.id, mediaId);
    const { id, before, after } = await creator.amendments.propose(license.id, {
      terms: { termOfContractInMonths: 24 },
      addAssetIds: [dearer.id],
      removeAssetIds: [asset.id],
    });
    expect([before.terms.revenue, after.terms.revenue]).toEqual([15, 30]);
    expect(await newestNotice(server, owner)).toMatchObject({ kind: 'amendment-proposed' });
    await owner.assets.set({ id: dearer.id, terms: { revenue: 80 } });
    expect(await owner.licenses.get(license.id)).toMatchObject({
      terms: license.terms,
      assetIds: [asset.id],
      openAmendment: { id, party: 'Licensee' },
    });
    expect(await refusedWith(creator.amendments.accept(license.id, id, {}))).toBe('403 forbidden');
    expect(await refusedWith(owner.amendments.withdraw(license.id, id, {}))).toBe('403 forbidden');
    expect(await refusedWith(owner.amendments.propose(license.id, { terms: { revenue: 1 } }))).toBe(
      '409 already-exists',
    );

    expect(await owner.amendments.accept(license.id, id, {})).toMatchObject({ status: 'Accepted', allowedActions: [] });
    expect(await creator.licenses.get(license.id)).toMatchObject({
      status: 'Active',
      terms: after.terms,
      expiresAt: after.expiresAt,
      assets: [{ assetId: dearer.id, entitlement: { level: 'production' }, acceptedBy: { id: creator.userId } }],
    });
    expect((await fetch(url)).ok).toBe(false);
    expect(await refusedWith(owner.amendments.accept(license.id, id, {}))).toBe('409 wrong-state');
    expect(await recordsOf(server, license)).toEqual(['license.granted', 'license.activated', 'license.amended']);
  });

  test('a preview proposes nothing, needs no consent, and is what the proposal then shows', async () => {
    const { owner, creator, license } = await dealIn(server, 'Development');
    const tos = await owner.terms.create({ name: 'House rules', content: { text: 'Do not recolor the artwork.' } });
    const dearer = await publish(server, owner, { terms: { revenue: 30, tosId: tos.id } });
    const input = { addAssetIds: [dearer.id], terms: { termOfContractInMonths: 24 } };

    const preview = await creator.amendments.preview(license.id, input);
    expect(preview.after.terms).toMatchObject({ revenue: 30, termOfContractInMonths: 24 });
    expect((await creator.licenses.get(license.id)).revision).toBe(license.revision);
    expect(await refusedWith(creator.amendments.preview(license.id, {}))).toBe('400 invalid-request');
    expect(await refusedWith(creator.amendments.propose(license.id, input))).toBe('409 terms-not-accepted');

    await creator.licenses.acceptTerms(license.id, tos.id, { revision: 1 });
    expect(await creator.amendments.propose(license.id, input)).toMatchObject(preview);
  });

  test('a declined, a withdrawn and an overtaken proposal change nothing, and are kept', async () => {
    const { owner, creator, license } = await dealIn(server, 'Development');
    const propose = async () => (await owner.amendments.propose(license.id, { terms: { revenue: 50 } })).id;
    await creator.amendments.decline(license.id, await propose(), { comment: 'Too dear.' });
    await owner.amendments.withdraw(license.id, await propose(), {});

    const overtaken = await propose();
    const extra = await publish(server, owner, { terms: { revenue: 20 } });
    expect(await creator.licenses.addAsset(license.id, extra.id)).toMatchObject({
      terms: { revenue: 15 },
      assets: [{}, { status: 'Pending' }],
      openAmendment: { id: overtaken },
    });
    const approved = await owner.licenses.reviewAsset(license.id, extra.id, { outcome: 'Approved' });
    expect([approved.terms.revenue, approved.openAmendment]).toEqual([20, undefined]);
    expect(await refusedWith(creator.amendments.accept(license.id, overtaken, {}))).toBe('409 wrong-state');

    await propose();
    const { results } = await creator.amendments.list(license.id);
    expect(results.map(({ status }) => status)).toEqual(['Proposed', 'Lapsed', 'Withdrawn', 'Declined']);
    expect(results[3].decisionComment).toBe('Too dear.');
  });

  test('a proposal that has lapsed stays so when the deal is again as it was', async () => {
    const { owner, creator, license } = await dealIn(server, 'Development');
    const { id } = await creator.amendments.propose(license.id, { terms: { revenue: 50 } });
    const extra = await publish(server, owner);
    await creator.licenses.addAsset(license.id, extra.id);
    await owner.licenses.reviewAsset(license.id, extra.id, { outcome: 'Approved' });
    await owner.licenses.revokeAsset(license.id, extra.id, {});
    expect((await refusal(owner.amendments.accept(license.id, id, {}))).message).toMatch(/is Lapsed/);
  });

  test('an asset is not added once it is suspended, or its terms are deleted', async () => {
    const { owner, creator, license } = await dealIn(server, 'Development');
    const tos = await owner.terms.create({ name: 'House rules', content: { text: 'Do not recolor the artwork.' } });
    const extra = await publish(server, owner, { terms: { tosId: tos.id } });
    const propose = async () => (await owner.amendments.propose(license.id, { addAssetIds: [extra.id] })).id;
    const refusalOf = async (id: string) => (await refusal(creator.amendments.accept(license.id, id, {}))).message;

    const first = await propose();
    await owner.assets.set({ id: extra.id, terms: { tosId: 'default' } });
    await owner.terms.delete(tos.id);
    expect(await refusalOf(first)).toMatch(/were deleted/);
    await owner.amendments.withdraw(license.id, first, {});

    const second = await propose();
    await creator.licenses.addAsset(license.id, extra.id);
    await (await appointOperator(server)).operator.suspendAsset(extra.id, { reason: 'A complaint' });
    expect(await refusalOf(second)).toMatch(/not open to new requests/);
    const approval = owner.licenses.reviewAsset(license.id, extra.id, { outcome: 'Approved' });
    expect((await refusal(approval)).message).toMatch(/not open to new requests/);
  });

  test('a newer version comes by amendment, after the licensee has accepted its terms of service', async () => {
    const { owner, creator, asset, license, mediaId } = await dealIn(server, 'Development');
    const tos = await owner.terms.create({ name: 'House rules', content: { text: 'Do not recolor the artwork.' } });
    const { path } = await owner.files.upload(await picture());
    await owner.assets.set({ id: asset.id, newMedia: [{ path }], visibility: 'Private', terms: { tosId: tos.id } });
    await server.settle();
    const [held] = (await creator.licenses.get(license.id)).assets;
    expect(held).toMatchObject({ assetVersion: 1, latestVersion: 2, media: [{ id: mediaId }] });

    const { id } = await owner.amendments.propose(license.id, { addAssetIds: [asset.id] });
    expect(await refusedWith(creator.amendments.accept(license.id, id, {}))).toBe('409 terms-not-accepted');
    await creator.licenses.acceptTerms(license.id, tos.id);
    await creator.amendments.accept(license.id, id, {});
    expect((await creator.licenses.get(license.id)).assets).toMatchObject([
      { assetVersion: 2, termsOfService: { id: tos.id, revision: 1 }, media: [{}, {}] },
    ]);
  });

  test('one that is empty, early, or would empty or end the license is refused', async () => {
    const { owner, creator, asset, license } = await dealIn(server, 'Contract');
    const propose = (input: NewAmendment) => refusedWith(creator.amendments.propose(license.id, input));
    expect(await propose({ terms: { revenue: 1 } })).toBe('409 wrong-state');
    await advance(owner, creator, license, 'Development');
    server.advanceClock(70 * DAY);
    const hidden = await publish(server, owner, { visibility: 'Private' });

    expect(await propose({ terms: { revenue: 15 } })).toBe('400 invalid-request');
    expect(await propose({ terms: { termOfContractInMonths: 2 } })).toBe('400 invalid-request');
    expect(await propose({ removeAssetIds: [asset.id] })).toBe('409 wrong-state');
    expect(await propose({ addAssetIds: [asset.id] })).toBe('409 already-exists');
    expect(await propose({ addAssetIds: [hidden.id] })).toBe('404 not-found');
    expect(await propose({ kind: 'Successor' })).toBe('409 wrong-state');
  });

  test('one that widens a grant into an exclusive one is refused, also if that came after the proposal', async () => {
    const { owner, creator, asset, license } = await dealIn(server, 'Contract', { title: 'Shared Sky' });
    const exclusiveIn = (code: string) => ({
      terms: { exclusivity: 'Exclusive' as const, territories: only(code), revenueThresholds: threshold },
    });
    await creator.licenses.changeSchedule(license.id, exclusiveIn('US'));
    await advance(owner, creator, license, 'Development');
    const wider = await creator.amendments.propose(license.id, { terms: { territories: only('US', 'JP') } });

    const rival = await requestLicense(creator, asset);
    await creator.licenses.changeSchedule(rival.id, exclusiveIn('JP'));
    const { expiresAt } = await advance(owner, creator, rival, 'Development');
    const { code, message } = await refusal(owner.amendments.accept(license.id, wider.id, {}));
    expect(code).toBe('exclusivity-conflict');
    expect(message).toContain('Shared Sky');
    expect(message).toContain(new Date(addMonths(Date.parse(expiresAt), 6)).toISOString().slice(0, 10));
    expect((await owner.licenses.get(license.id)).openAmendment?.id).toBe(wider.id);
  });
});

describe('a successor', () => {
  test('starts in the phase reached, with the frozen deal, and leaves the expired license final', async () => {
    const { owner, creator, asset, license, mediaId } = await dealIn(server, 'Production');
    await owner.assets.set({ id: asset.id, visibility: 'Private', terms: { revenue: 60 } });
    server.advanceClock(400 * DAY);
    const { id } = await creator.amendments.propose(license.id, {
      kind: 'Successor',
      terms: { termOfContractInMonths: 6 },
    });
    const { successorId = '' } = await owner.amendments.accept(license.id, id, {});

    const successor = await creator.licenses.get(successorId);
    expect(successor).toMatchObject({
      status: 'Active',
      phase: 'Production',
      predecessorId: license.id,
      terms: { revenue: 15 },
      assets: [{ createdAt: license.assets[0].createdAt, entitlement: { level: 'production' } }],
      contracts: [{ sha256: license.contracts[0].sha256, approved: true }],
    });
    expect(Date.parse(successor.expiresAt)).toBe(addMonths(Date.parse(successor.createdAt), 6));
    expect((await fetch((await creator.files.getLicensedMediaLink(successorId, mediaId)).url)).status).toBe(200);
    expect(await creator.licenses.get(license.id)).toMatchObject({ status: 'Expired', successorId });
    expect(await refusedWith(owner.amendments.propose(license.id, { kind: 'Successor' }))).toBe('409 wrong-state');
    expect([await recordsOf(server, successor), (await recordsOf(server, license)).at(-1)]).toEqual([
      ['license.activated'],
      'license.ended',
    ]);
  });

  test("still waits for the licensee to accept the licensor's change", async () => {
    const { owner, creator, license } = await dealIn(server, 'Contract');
    await owner.licenses.changeSchedule(license.id, { terms: { revenue: 90 } });
    server.advanceClock(91 * DAY);
    const { id } = await creator.amendments.propose(license.id, { kind: 'Successor' });
    const { successorId = '' } = await owner.amendments.accept(license.id, id, {});
    await fileContract(creator, successorId);
    const successor = await creator.licenses.get(successorId);
    expect(successor.awaitingLicensee).toMatchObject({ previousTerms: { revenue: 15 } });
    expect(await refusedWith(approveContract(owner, successor))).toBe('409 schedule-not-accepted');
  });

  test('needs the same use case, no other live license, and an answer within 90 days', async () => {
    const { owner, creator, asset, license, projectId } = await dealIn(server, 'Contract');
    server.advanceClock(91 * DAY);
    const { id } = await owner.amendments.propose(license.id, { kind: 'Successor' });
    const accept = () => refusedWith(creator.amendments.accept(license.id, id, {}));

    await creator.projects.update(projectId, { useCase: 'Apps' });
    expect([await accept(), (await owner.licenses.get(license.id)).useCase]).toEqual(['409 wrong-state', 'Games']);
    await creator.projects.update(projectId, { useCase: 'Games' });
    const other = await requestLicense(creator, asset, projectId);
    expect(await accept()).toBe('409 already-exists');

    await creator.licenses.setStatus(other.id, { status: 'Cancelled' });
    expect(await refusedWith(creator.amendments.propose(other.id, { kind: 'Successor' }))).toBe('409 wrong-state');
    server.advanceClock(89 * DAY);
    expect(await accept()).toBe('409 wrong-state');
    expect((await owner.amendments.list(license.id)).results).toMatchObject([{ status: 'Lapsed' }]);
  });
});
