import type { License, LicenseTermsInput, NewAmendment } from '@licet/sdk';
import { beforeAll, describe, expect, test } from 'vitest';
import { addMonths, DAY } from '../src/platform/clock';
import { advance, dealIn, fileContract, publish, requestLicense } from './support/deals';
import { picture } from './support/files';
import { appointOperator } from './support/operator';
import type { Person } from './support/people';
import { refusal, refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

const gaming = [{ name: 'Gaming', criteria: 'All' as const, values: [] }];
const only = (...values: string[]) => [{ name: 'Worldwide', criteria: 'Includes' as const, values }];
const threshold = { amount: 50_000, targetDate: '2090-03-01', renewalPeriodInMonths: 6 };

const approveContract = (owner: Person, { id }: License) =>
  owner.licenses.review(id, { phase: 'Contract', outcome: 'Approved' });

async function newestNotice(person: Person) {
  await server.settle();
  return (await person.notifications.list()).results[0];
}

async function recordsOf({ id }: { id: string }) {
  await server.settle();
  return server.services.db('ledger_records').where({ subject_id: id }).orderBy('sequence').pluck('kind');
}

describe('the conversation', () => {
  test('what is said with a link reaches the licensor, in the history and in the notification', async () => {
    const { owner, creator, license } = await dealIn(server, 'Prototype');
    const description = 'The tower is whole now.';
    await creator.projects.addLink(license.projectId, { type: 'Prototype', url: 'https://example.com', description });
    expect((await owner.licenses.listEvents(license.id)).results.at(-1)?.comment).toBe(description);
    expect((await newestNotice(owner)).message).toContain(description);
  });

  test('the licensee is told of a withdrawal that puts its own contract back before the licensor', async () => {
    const { owner, creator, license } = await dealIn(server, 'Contract');
    await fileContract(creator, license.id);
    const { id } = await fileContract(owner, license.id);
    expect((await owner.licenses.removeContract(license.id, id)).reviewState).toBe('Submitted');
    expect((await newestNotice(creator)).title).toBe('Contract withdrawn');
  });
});

describe('the schedule', () => {
  let shared: Awaited<ReturnType<typeof dealIn>>;
  beforeAll(async () => {
    shared = await dealIn(server, 'Prototype');
  });

  test('follows each asset until a party sets a field, and shows where it then departs', async () => {
    const { owner, creator, asset, license } = await dealIn(server, 'Prototype');
    const rare = await publish(server, owner, {
      terms: { revenue: 32.55, exclusivity: 'Exclusive', platforms: gaming },
    });
    const scopes = ({ assets }: License) => assets.map(({ scope, differences }) => [scope.exclusivity, ...differences]);

    const both = await creator.licenses.addAsset(license.id, rare.id);
    expect(both.terms).toMatchObject({ revenue: 32.55, platforms: [], variesByAsset: ['exclusivity', 'platforms'] });
    expect(scopes(both)).toEqual([['Non-exclusive', 'revenue'], ['Exclusive']]);

    const set = await creator.licenses.changeSchedule(license.id, { terms: { revenue: 15, exclusivity: 'Exclusive' } });
    expect(set).toMatchObject({ negotiated: ['revenue', 'exclusivity'], terms: { variesByAsset: ['platforms'] } });
    expect(scopes(set)).toEqual([
      ['Exclusive', 'exclusivity'],
      ['Exclusive', 'revenue'],
    ]);
    expect(set.assets[0]).toMatchObject({ assetId: asset.id, terms: { exclusivity: 'Non-exclusive' } });

    const reset = await creator.licenses.changeSchedule(license.id, { reset: ['revenue', 'exclusivity'] });
    expect(reset.terms).toEqual(both.terms);
  });

  test('keeps calendar dates as they were typed, and repeating a change is no change', async () => {
    const terms = {
      launchDates: { from: '2027-03-01', to: '2027-03-01' },
      revenueThresholds: threshold,
      fixedFee: { amount: 5000, currency: 'jpy' },
      territories: only('jpn', 'US'),
    };
    const first = await shared.creator.licenses.changeSchedule(shared.license.id, { terms });
    expect(first.terms).toMatchObject({ ...terms, fixedFee: { currency: 'JPY' }, territories: only('JP', 'US') });
    expect((await shared.creator.licenses.changeSchedule(shared.license.id, { terms })).revision).toBe(first.revision);
  });

  test.each<[LicenseTermsInput, string]>([
    [{ revenue: 10.555 }, '/terms/revenue'],
    [{ fixedFee: { amount: 100, currency: 'XYZ' } }, '/terms/fixedFee/currency'],
    [{ fixedFee: { amount: 1.5, currency: 'USD' } }, '/terms/fixedFee/amount'],
    [{ launchDates: { from: '2027-03-02', to: '2027-03-01' } }, '/terms/launchDates/to'],
    [{ marketingDates: { from: '2027-02-30', to: '2027-03-01' } }, '/terms/marketingDates/from'],
    [{ revenueThresholds: { ...threshold, targetDate: '2021-12-31' } }, '/terms/revenueThresholds/targetDate'],
    [{ territories: only('Narnia') }, '/terms/territories/0/values'],
    [{ termOfContractInMonths: 0 }, '/terms/termOfContractInMonths'],
  ])('refuses %j', async (terms, pointer) => {
    expect(await refusedField(shared.creator.licenses.changeSchedule(shared.license.id, { terms }))).toBe(pointer);
  });

  test("waits for the licensee after the licensor's change, and approval freezes what was accepted", async () => {
    const { owner, creator, license } = await dealIn(server, 'Contract');
    await fileContract(creator, license.id);
    const first = await owner.licenses.changeSchedule(license.id, { terms: { revenue: 25 }, comment: 'Our rate.' });
    const second = await owner.licenses.changeSchedule(license.id, { terms: { termOfContractInMonths: 18 } });
    expect(second).toMatchObject({ reviewState: 'Open', awaitingLicensee: { previousTerms: license.terms } });
    expect(await newestNotice(creator)).toMatchObject({ kind: 'schedule-changed' });
    expect(await refusedWith(approveContract(owner, license))).toBe('409 schedule-not-accepted');

    const accept = (person: Person, { revision }: License) => person.licenses.acceptSchedule(license.id, { revision });
    expect(await refusedWith(accept(owner, second))).toBe('403 forbidden');
    expect(await refusedWith(accept(creator, first))).toBe('409 stale-revision');
    expect((await accept(creator, second)).reviewState).toBe('Submitted');

    const granted = await approveContract(owner, license);
    expect(Date.parse(granted.expiresAt)).toBe(addMonths(Date.parse(granted.termStartsAt ?? ''), 18));
    expect(granted.reviews.at(-1)?.terms).toEqual(second.terms);
    expect(await refusedWith(owner.licenses.changeSchedule(license.id, { terms: { revenue: 90 } }))).toBe(
      '409 wrong-state',
    );
    expect((await owner.licenses.listEvents(license.id)).results).toContainEqual(
      expect.objectContaining({
        party: 'Licensor',
        comment: 'Our rate.',
        previousTerms: license.terms,
        terms: first.terms,
      }),
    );
  });

  test('a counter-offer accepts the rest only when it names the revision that was read', async () => {
    const { owner, creator, license } = await dealIn(server, 'Contract');
    await owner.licenses.changeSchedule(license.id, { terms: { revenue: 90 } });
    const blind = await creator.licenses.changeSchedule(license.id, { terms: { revenueBasis: 'Net' } });
    expect(blind.awaitingLicensee).toBeDefined();
    const counter = await creator.licenses.changeSchedule(license.id, {
      terms: { revenue: 20 },
      revision: blind.revision,
    });
    expect(counter.awaitingLicensee).toBeUndefined();
  });

  test("a licensor's contract needs the licensee's acceptance, and each withdraws only its own", async () => {
    const { owner, creator, license } = await dealIn(server, 'Contract');
    const theirs = await fileContract(owner, license.id);
    const ours = await fileContract(creator, license.id);
    expect(await refusedWith(creator.licenses.removeContract(license.id, theirs.id))).toBe('403 forbidden');
    expect(await refusedWith(owner.licenses.removeContract(license.id, ours.id))).toBe('403 forbidden');

    const { awaitingLicensee, revision } = await creator.licenses.removeContract(license.id, ours.id);
    expect(awaitingLicensee).toEqual({ contractId: theirs.id });
    expect(await refusedWith(approveContract(owner, license))).toBe('409 schedule-not-accepted');
    await creator.licenses.acceptSchedule(license.id, { revision });
    expect((await approveContract(owner, license)).contracts).toMatchObject([{ party: 'Licensor', approved: true }]);
  });

  test('a licensor who answers late with a change leaves a week to accept it', async () => {
    const { owner, creator, license } = await dealIn(server, 'Contract');
    await fileContract(creator, license.id);
    server.advanceClock(100 * DAY);
    await owner.licenses.changeSchedule(license.id, { terms: { revenue: 25 } });
    server.advanceClock(6 * DAY);
    expect((await creator.licenses.get(license.id)).allowedActions).toContain('acceptSchedule');
  });

  test('a comment reaches the other party, stays text, and leaves a review valid', async () => {
    const { owner, creator, license } = await dealIn(server, 'Prototype');
    const comment = '<img onerror=x> =SUM(A1) 夜景';
    expect(await creator.licenses.comment(license.id, { comment: ` ${comment} ` })).toMatchObject({
      type: 'license.commented',
      party: 'Licensee',
      comment,
      revision: license.revision,
    });
    expect(await newestNotice(owner)).toMatchObject({
      kind: 'license-commented',
      message: expect.stringContaining(comment),
    });
    expect(await refusedField(owner.licenses.comment(license.id, { comment: '  ' }))).toBe('/comment');
  });
});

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
    expect(await newestNotice(owner)).toMatchObject({ kind: 'amendment-proposed' });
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
    expect(await recordsOf(license)).toEqual(['license.granted', 'license.activated', 'license.amended']);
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
    expect([await recordsOf(successor), (await recordsOf(license)).at(-1)]).toEqual([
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

describe('races', () => {
  const outcomeOf = (call: PromiseLike<unknown>) =>
    call.then(
      () => 'done',
      (error) => error.code,
    );

  test("of 20 contract approvals for one exclusive asset, on the form's default platforms, exactly one succeeds", async () => {
    const terms = { exclusivity: 'Exclusive' as const };
    const { owner, creator, asset } = await dealIn(server, 'Prototype', { title: 'The Only One', terms });
    expect(asset.terms.platforms.map(({ criteria }) => criteria)).toEqual(Array(4).fill('None'));
    const rivals = await Promise.all(
      Array.from({ length: 20 }, async () => {
        const rival = await advance(owner, creator, await requestLicense(creator, asset), 'Contract');
        await fileContract(creator, rival.id);
        return rival;
      }),
    );
    const outcomes = await Promise.all(rivals.map((rival) => outcomeOf(approveContract(owner, rival))));
    expect(outcomes.toSorted()).toEqual(['done', ...Array(19).fill('exclusivity-conflict')]);

    const loser = rivals[outcomes.indexOf('exclusivity-conflict')];
    expect((await refusal(approveContract(owner, loser))).message).toMatch(
      /"The Only One" .* from \d{4}-\d\d-\d\d to \d{4}-\d\d-\d\d/,
    );
    await owner.licenses.setStatus(rivals[outcomes.indexOf('done')].id, { status: 'Revoked' });
    expect((await approveContract(owner, loser)).phase).toBe('Development');
  });

  test('an approval that races a revocation ends Revoked, with a history that could have happened in turn', async () => {
    const { owner, creator, license, projectId } = await dealIn(server, 'Development');
    await creator.projects.addLink(projectId, { type: 'Development', url: 'example.com' });
    const [approval] = await Promise.all([
      outcomeOf(owner.licenses.review(license.id, { phase: 'Development', outcome: 'Approved' })),
      owner.licenses.setStatus(license.id, { status: 'Revoked' }),
    ]);
    const phase = approval === 'done' ? 'Production' : 'Development';
    expect(await owner.licenses.get(license.id)).toMatchObject({ status: 'Revoked', phase });
    expect((await owner.licenses.listEvents(license.id)).results.at(-1)?.type).toBe('license.revoked');
  });

  test('a proposal gets one answer, and an expired license one successor', async () => {
    const { owner, creator, license } = await dealIn(server, 'Development');
    server.advanceClock(370 * DAY);
    const { id } = await creator.amendments.propose(license.id, { kind: 'Successor' });
    await owner.licenses.get(license.id);
    const answers = Array.from({ length: 4 }, () => outcomeOf(owner.amendments.accept(license.id, id, {})));
    expect((await Promise.all(answers)).toSorted()).toEqual(['done', ...Array(3).fill('wrong-state')]);
    expect((await creator.licenses.search({ project: license.projectId })).hits).toBe(2);
  });
});
