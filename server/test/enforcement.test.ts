import type { License } from '@licet/sdk';
import { expect, test } from 'vitest';
import { advance, dealIn, publish, requestLicense } from './support/deals';
import { recordFinding } from './support/findings';
import { type Person, signUp } from './support/people';
import { refusal, refusedWith } from './support/refusals';
import { useServer } from './support/server';
import { letter } from './support/takedowns';

const server = useServer();

async function agreeOn(owner: Person, creator: Person, license: License, url: string) {
  const { id } = await creator.locations.declare(license.id, { url });
  await owner.locations.accept(license.id, id, {});
}

test('revoking shows what it ends, and then ends just that, on every license that covers the place', async () => {
  const [owner, creator] = await Promise.all([signUp(server), signUp(server, 'Test Creator')]);
  const [fox, owl] = [await publish(server, owner, { title: 'Fox' }), await publish(server, owner, { title: 'Owl' })];
  const withOwl = await creator.licenses.addAsset((await requestLicense(creator, fox)).id, owl.id);
  const both = await advance(owner, creator, withOwl, 'Production');
  const single = await advance(owner, creator, await requestLicense(creator, fox), 'Production');
  await agreeOn(owner, creator, both, 'example.com');
  await agreeOn(owner, creator, single, 'example.com/games');
  const finding = await recordFinding(owner, 'example.com/games/fox', fox);
  const otherFox = await recordFinding(owner, 'example.com/press', fox);
  const anOwl = await recordFinding(owner, 'example.com/owl', owl);
  await recordFinding(owner, 'example.org/never-authorized', fox);
  expect(finding.allowedActions).toContain('revoke');
  expect((await refusal(owner.takedowns.prepare(finding.id, letter))).message).toContain('use of Fox is authorized');
  expect(await refusedWith(owner.findings.offerLicense(finding.id, {}))).toBe('409 wrong-state');

  const plan = await owner.findings.previewRevocation(finding.id);
  expect(plan).toMatchObject({ clearsOverride: false, otherFindingCount: 1, otherFindings: [{ id: otherFox.id }] });
  expect(plan.licenses.find(({ id }) => id === single.id)).toMatchObject({ endsLicense: true });
  expect(plan.licenses.find(({ id }) => id === both.id)).toMatchObject({
    licensee: { displayName: 'Test Creator' },
    endsLicense: false,
    revokedAssets: [{ title: 'Fox' }],
    keptAssets: [{ title: 'Owl' }],
    locations: ['https://example.com/'],
  });
  expect((await owner.findings.previewRevocation(finding.id, { scope: 'License' })).otherFindingCount).toBe(2);

  const { licenses } = plan;
  const revoke = (seen: typeof licenses) => owner.findings.revoke(finding.id, { licenses: seen, reason: 'Misuse' });
  expect(await refusedWith(revoke(licenses.slice(1)))).toBe('409 stale-revision');
  expect(await refusedWith(revoke(licenses.map((each) => ({ ...each, revision: 1 }))))).toBe('409 stale-revision');
  expect(await revoke(licenses)).toEqual(plan);
  expect(await refusedWith(revoke(licenses))).toBe('409 wrong-state');

  expect((await creator.licenses.get(single.id)).status).toBe('Revoked');
  expect((await creator.licenses.listEvents(both.id)).results.at(-1)).toMatchObject({
    type: 'license.asset_revoked',
    assetId: fox.id,
    comment: 'Misuse',
  });
  expect(await owner.findings.get(otherFox.id)).toMatchObject({ verdict: { reason: 'asset-revoked' } });
  expect((await owner.takedowns.getDraft(otherFox.id)).cautions.join(' ')).toMatch(
    /Fox was revoked.*when this use was licensed/,
  );
  expect((await owner.findings.list({ isAuthorized: true })).results).toMatchObject([{ id: anOwl.id }]);

  const whole = await owner.findings.previewRevocation(anOwl.id, { scope: 'License' });
  await owner.findings.revoke(anOwl.id, { scope: 'License', licenses: whole.licenses });
  expect((await creator.licenses.get(both.id)).status).toBe('Revoked');
});

test('a finding that only its owner’s mark authorizes loses the mark, and no license', async () => {
  const { owner, asset, license } = await dealIn(server, 'Production');
  const { id } = await recordFinding(owner, 'example.org/fan', asset);
  await owner.findings.override(id, { isAuthorized: true });

  expect(await owner.findings.previewRevocation(id)).toMatchObject({ licenses: [], clearsOverride: true });
  expect(await refusedWith(owner.findings.previewRevocation(id, { assetId: 'another' }))).toBe('404 not-found');
  await owner.findings.revoke(id, { licenses: [] });
  expect(await owner.findings.get(id)).toMatchObject({ isAuthorized: false, action: 'DMCA' });
  expect((await owner.licenses.get(license.id)).status).toBe('Active');
});

test('an offer’s link turns a finding into a request, and in the end into an authorized use', async () => {
  const [owner, stranger] = await Promise.all([signUp(server), signUp(server, 'Test Stranger')]);
  const asset = await publish(server, owner, { title: 'Unreleased Fox', visibility: 'Private' });
  const url = 'https://example.org/shop/fox?utm_source=mail';
  const { id } = await owner.findings.create({ url, title: 'A thief', assets: [{ id: asset.id }] });
  const offer = await owner.findings.offerLicense(id, { message: 'Shall we talk?' });
  expect(await refusedWith(owner.findings.offerLicense(id, {}))).toBe('409 already-exists');

  const token = new URL(offer.link!).searchParams.get('token')!;
  const location = 'https://example.org/shop/fox';
  const shown = await stranger.offers.lookup({ token });
  expect(shown).toMatchObject({ message: 'Shall we talk?', assetCount: 1, location });
  expect(JSON.stringify(shown)).not.toMatch(new RegExp(`Unreleased|thief|${asset.id}|${id}`));
  expect(JSON.stringify(await stranger.offers.claim({ token }))).not.toMatch(new RegExp(`thief|${id}`));

  const wish = { assets: [{ id: asset.id }], useCase: 'Games', description: 'My shop', licenseeAgreedToTac: true };
  const license = await stranger.licenses.get((await stranger.requests.create(wish)).id);
  const { results: locations } = await owner.locations.list(license.id);
  expect(locations).toMatchObject([{ url: location, status: 'Proposed' }]);
  expect(await owner.findings.get(id)).toMatchObject({
    isAuthorized: false,
    offers: [
      {
        status: 'Accepted',
        recipient: { displayName: 'Test Stranger' },
        licenses: [{ id: license.id, status: 'Tentative' }],
      },
    ],
  });

  await advance(owner, stranger, license, 'Production');
  await owner.locations.accept(license.id, locations[0].id, {});
  expect((await owner.findings.get(id)).isAuthorized).toBe(true);
  await owner.findings.delete(id);
  expect(await stranger.offers.get(offer.id)).toMatchObject({ status: 'Accepted', location });
});

test('a withdrawn offer makes way for another, and a whole shared platform is never proposed', async () => {
  const owner = await signUp(server);
  const { id } = await recordFinding(owner, 'https://www.youtube.com/', await publish(server, owner));
  await owner.offers.withdraw((await owner.findings.offerLicense(id, {})).id, {});
  expect((await owner.findings.offerLicense(id, {})).location).toBeUndefined();
  expect((await owner.findings.get(id)).offers.map(({ status }) => status).sort()).toEqual(['Open', 'Withdrawn']);
});
