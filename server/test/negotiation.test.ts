import type { License, LicenseTermsInput } from '@licet/sdk';
import { beforeAll, describe, expect, test } from 'vitest';
import { addMonths, DAY } from '../src/platform/clock';
import { dealIn, fileContract, publish } from './support/deals';
import { approveContract, gaming, newestNotice, only, threshold } from './support/negotiation';
import type { Person } from './support/people';
import { refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

describe('the conversation', () => {
  test('what is said with a link reaches the licensor, in the history and in the notification', async () => {
    const { owner, creator, license } = await dealIn(server, 'Prototype');
    const description = 'The tower is whole now.';
    await creator.projects.addLink(license.projectId, { type: 'Prototype', url: 'https://example.com', description });
    expect((await owner.licenses.listEvents(license.id)).results.at(-1)?.comment).toBe(description);
    expect((await newestNotice(server, owner)).message).toContain(description);
  });

  test('the licensee is told of a withdrawal that puts its own contract back before the licensor', async () => {
    const { owner, creator, license } = await dealIn(server, 'Contract');
    await fileContract(creator, license.id);
    const { id } = await fileContract(owner, license.id);
    expect((await owner.licenses.removeContract(license.id, id)).reviewState).toBe('Submitted');
    expect((await newestNotice(server, creator)).title).toBe('Contract withdrawn');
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
    expect(await newestNotice(server, creator)).toMatchObject({ kind: 'schedule-changed' });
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
    expect(await newestNotice(server, owner)).toMatchObject({
      kind: 'license-commented',
      message: expect.stringContaining(comment),
    });
    expect(await refusedField(owner.licenses.comment(license.id, { comment: '  ' }))).toBe('/comment');
  });
});
