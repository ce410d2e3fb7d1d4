import type { Asset, HoldInput, License } from '@licet/sdk';
import { expect, test } from 'vitest';
import { DAY, isoDate } from '../src/platform/clock';
import { advance, dealIn, fileContract, publish, requestLicense } from './support/deals';
import { type Person, signUp } from './support/people';
import { refusal, refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

const inDays = (days: number) => isoDate(server.clock.now() + days * DAY);
const only = (...values: string[]) => [{ name: 'Worldwide', criteria: 'Includes' as const, values }];
const approve = (owner: Person, { id }: License) =>
  owner.licenses.review(id, { phase: 'Contract', outcome: 'Approved' });

async function awaitingContractApproval(owner: Person, creator: Person, asset: Asset) {
  const license = await advance(owner, creator, await requestLicense(creator, asset), 'Contract');
  await fileContract(creator, license.id);
  return license;
}

test('a hold refuses a contract where they meet, naming the asset and the dates and not the deal', async () => {
  const [owner, creator] = [await signUp(server), await signUp(server)];
  const asset = await publish(server, owner, { title: 'Harbour' });
  const license = await awaitingContractApproval(owner, creator, asset);
  const [startsOn, endsOn] = [inDays(400), inDays(500)];
  const hold = await owner.holds.create(asset.id, { name: 'Secret buyer', startsOn, endsOn, territories: only('jpn') });
  expect(hold).toMatchObject({ exclusivity: 'Exclusive', useCases: [], territories: only('JP') });

  // The term ends before the hold starts, and the renewal that it could earn does not.
  const revenueThresholds = { amount: 1000, targetDate: inDays(300), renewalPeriodInMonths: 6 };
  await creator.licenses.changeSchedule(license.id, { terms: { revenueThresholds } });
  expect(await refusal(approve(owner, license))).toMatchObject({
    code: 'exclusivity-conflict',
    message: `"Harbour" is already granted for Games from ${startsOn} to ${endsOn}, and one of the two grants is exclusive.`,
  });
  await creator.licenses.changeSchedule(license.id, { reset: ['revenueThresholds'] });
  await approve(owner, license);

  const longer = { terms: { termOfContractInMonths: 24 } };
  expect(await refusedWith(creator.amendments.propose(license.id, longer))).toBe('409 exclusivity-conflict');
  await owner.holds.release(asset.id, hold.id);
  await creator.amendments.propose(license.id, longer);
  expect((await owner.holds.list(asset.id)).results).toEqual([]);
});

test('a hold is refused where it meets a license or another hold, also when it is edited', async () => {
  const { owner, asset } = await dealIn(server, 'Development');
  const hold = (input: Partial<HoldInput>) => owner.holds.create(asset.id, { name: 'Elsewhere', ...input });
  expect((await refusal(hold({}))).message).not.toContain('Test Creator');
  await hold({ useCases: ['games'], exclusivity: 'Non-exclusive', endsOn: inDays(10) });
  const apps = await hold({ useCases: ['Apps'] });
  expect((await refusal(hold({ useCases: ['Apps', 'Music'] }))).message).toMatch(/for Apps from .* with no end/);

  const edit = (input: Partial<HoldInput>) => owner.holds.update(asset.id, apps.id, { name: 'Renamed', ...input });
  expect(await refusedWith(edit({ useCases: ['Apps', 'Games'] }))).toBe('409 exclusivity-conflict');
  expect(await edit({ useCases: ['Apps'], endsOn: inDays(5) })).toMatchObject({ name: 'Renamed', hasEnded: false });
  await hold({ useCases: ['Apps'], startsOn: inDays(6) });

  expect(await refusedField(hold({ name: ' ' }))).toBe('/name');
  expect(await refusedField(hold({ endsOn: inDays(-2) }))).toBe('/endsOn');
  expect(await refusedField(hold({ startsOn: inDays(9), endsOn: inDays(8) }))).toBe('/endsOn');
  expect(await refusedField(hold({ startsOn: '2031-02-30' }))).toBe('/startsOn');
  expect(await refusedField(hold({ useCases: ['Cooking'] }))).toBe('/useCases/0');
  expect(await refusedField(hold({ territories: only('Atlantis') }))).toBe('/territories/0/values');
});

test('of a hold and a contract approval at once, one wins', async () => {
  const [owner, creator] = [await signUp(server), await signUp(server)];
  const asset = await publish(server, owner);
  for (let round = 0; round < 4; round++) {
    const license = await awaitingContractApproval(owner, creator, asset);
    const [held, approved] = await Promise.allSettled([
      owner.holds.create(asset.id, { name: 'Elsewhere' }),
      approve(owner, license),
    ]);
    expect([held, approved].filter(({ status }) => status === 'rejected')).toMatchObject([
      { reason: { code: 'exclusivity-conflict' } },
    ]);
    if (held.status === 'fulfilled') await owner.holds.release(asset.id, held.value.id);
    await creator.licenses.setStatus(license.id, { status: 'Cancelled' });
  }
});

test('availability answers by use case, platform, territory and date, and names nobody', async () => {
  const { owner, creator, asset, license } = await dealIn(server, 'Development', {
    terms: { useCases: ['Games', 'Apps', 'Music'] },
  });
  await advance(owner, creator, await requestLicense(creator, asset), 'Development');
  const [startsOn, endsOn] = [inDays(10), inDays(20)];
  await owner.holds.create(asset.id, {
    name: 'Secret buyer',
    useCases: ['Apps'],
    platforms: [{ name: 'App Stores', criteria: 'Includes', values: ['Secret store'] }],
    territories: [{ name: 'Secret region', criteria: 'Includes', values: ['US', 'JP'] }],
    startsOn,
    endsOn,
  });

  const stranger = await signUp(server);
  const { results } = await stranger.assets.listAvailability(asset.id);
  expect(results).toMatchObject([
    { useCase: 'Games', status: 'NonExclusiveOnly', reservations: [{ scope: { platforms: [], territories: [] } }] },
    {
      useCase: 'Apps',
      status: 'Reserved',
      reservations: [
        { startsOn, endsOn, scope: { platforms: [{ name: 'App Stores' }], territories: only('JP', 'US') } },
      ],
    },
    { useCase: 'Music', status: 'Available', reservations: [] },
  ]);
  expect(JSON.stringify(results)).not.toMatch(new RegExp(`Secret|${license.id}|${creator.accountId}`));

  const apps = async (question: object) =>
    (await stranger.assets.listAvailability(asset.id, { useCase: ['apps'], ...question })).results[0].status;
  for (const clear of [
    { platform: ['Gaming'] },
    { territory: ['de'] },
    { endsOn: inDays(9) },
    { startsOn: inDays(21) },
  ])
    expect(await apps(clear)).toBe('Available');
  expect(await apps({ platform: ['app stores'], territory: ['DE', 'JP'], startsOn: endsOn })).toBe('Reserved');
  expect(await apps({ useCase: ['AI Training'] })).toBe('NotOffered');
  expect(await refusedField(apps({ territory: ['Atlantis'] }))).toBe('/territory');

  await owner.assets.setVisibility(asset.id, { visibility: 'Private' });
  expect(await refusedWith(apps({}))).toBe('404 not-found');
});
