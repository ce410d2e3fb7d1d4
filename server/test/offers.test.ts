import { type Asset, createLicet, type NewOffer, type Offer } from '@licet/sdk';
import { expect, test } from 'vitest';
import { DAY, iso } from '../src/platform/clock';
import { advance, dealIn, fileContract, publish, requestLicense } from './support/deals';
import { foundStudio, joinStudio, password, type Person, signUp } from './support/people';
import { refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

const secret = (owner: Person) => publish(server, owner, { title: 'Unannounced', visibility: 'Private' });
const tokenOf = ({ link = '' }: Offer) => ({ token: new URL(link).searchParams.get('token') ?? '' });
const opens = (person: Person, { id }: Asset) =>
  person.assets.get(id).then(
    () => true,
    () => false,
  );

async function offered(input: Partial<NewOffer> = {}) {
  const [owner, creator] = [await signUp(server, 'Test Owner'), await signUp(server, 'Test Creator')];
  const asset = await secret(owner);
  const offer = await owner.offers.create({ assetIds: [asset.id], recipient: creator.accountId, ...input });
  return { owner, creator, asset, offer };
}

async function told(person: Person) {
  await server.settle();
  return (await person.notifications.list()).results.map(({ message }) => message);
}

test('the recipient opens a Private asset until the offer is withdrawn, and nobody else ever does', async () => {
  const { owner, creator, asset, offer } = await offered({ message: 'For your next game.' });
  const stranger = await signUp(server);
  expect(await told(creator)).toEqual(['Test Owner offers you an asset. “For your next game.”']);
  const { allowedActions, previews } = await creator.assets.get(asset.id);
  expect(allowedActions).toEqual(['license']);
  const preview = async () => (await fetch(previews.sm!)).status;
  expect(await preview()).toBe(200);
  expect(await refusedWith(creator.files.getAssetMediaLink(asset.id, asset.media[0].id))).toBe('403 not-entitled');

  expect(await opens(stranger, asset)).toBe(false);
  expect(await refusedWith(requestLicense(stranger, asset))).toBe('404 not-found');
  expect((await stranger.offers.list({ assetId: asset.id })).hits).toBe(0);
  for (const person of [creator, stranger]) expect((await person.assets.search({ query: 'Unannounced' })).hits).toBe(0);

  await owner.offers.withdraw(offer.id, { comment: 'Sold.' });
  expect([await opens(creator, asset), await preview()]).toEqual([false, 404]);
  const ended = await creator.offers.get(offer.id);
  expect(ended).toMatchObject({ status: 'Withdrawn', endComment: 'Sold.', assetIds: [], allowedActions: [] });
  expect(JSON.stringify(ended)).not.toContain('Unannounced');
  expect(await told(creator)).toContain('Test Owner withdrew the offer of an asset. “Sold.”');
  expect(await refusedWith(creator.offers.decline(offer.id, {}))).toBe('409 wrong-state');
});

test("licensing accepts the offer, whose schedule awaits the licensee as the owner's change", async () => {
  const { owner, creator, asset, offer } = await offered({ terms: { revenue: 5, exclusivity: 'Exclusive' } });
  const license = await advance(owner, creator, await requestLicense(creator, asset), 'Contract');
  expect(license).toMatchObject({ terms: { revenue: 5 }, awaitingLicensee: { previousTerms: { revenue: 15 } } });
  expect(await owner.offers.get(offer.id)).toMatchObject({ status: 'Accepted', licenses: [{ id: license.id }] });
  expect(await told(owner)).toContain('Test Creator accepted your offer of an asset.');
  expect(await refusedWith(creator.offers.decline(offer.id, {}))).toBe('409 wrong-state');
  await fileContract(creator, license.id);
  const approval = owner.licenses.review(license.id, { phase: 'Contract', outcome: 'Approved' });
  expect(await refusedWith(approval)).toBe('409 schedule-not-accepted');

  await owner.offers.withdraw(offer.id, {});
  expect(await opens(creator, asset)).toBe(true);
  expect(await refusedWith(requestLicense(creator, asset))).toBe('409 wrong-state');
});

test("an offer's schedule leaves a week to accept it, on a license that had outlasted its date in review", async () => {
  const { owner, creator, license } = await dealIn(server, 'Contract');
  await fileContract(creator, license.id);
  server.advanceClock(100 * DAY);
  const { id } = await secret(owner);
  await owner.offers.create({ assetIds: [id], recipient: creator.accountId, terms: { revenue: 5 } });
  expect((await creator.licenses.addAsset(license.id, id)).allowedActions).toContain('acceptSchedule');
});

test('whoever made an offer does not take it up for the other party', async () => {
  const [licensor, licensee] = [await foundStudio(server), await foundStudio(server)];
  const asset = await secret(licensor);
  const maker = await joinStudio(server, licensor, 'manager');
  const { id } = await maker.offers.create({ assetIds: [asset.id], recipient: licensee.accountId });
  await maker.organizations.leave(licensor.accountId);
  const moved = await joinStudio(server, licensee, 'manager', maker);
  expect((await moved.offers.get(id)).allowedActions).toEqual([]);
  expect(await refusedWith(requestLicense(moved, asset))).toBe('403 forbidden');
  expect((await requestLicense(licensee, asset)).assetIds).toEqual([asset.id]);
});

test('an API key that cannot read assets gets none with an offer', async () => {
  const { creator, asset, offer } = await offered();
  const key = await creator.apiKeys.create({ name: 'Deals', scopes: ['licenses:read'] });
  const seen = await createLicet({ baseUrl: server.origin, token: key.secret }).offers.get(offer.id);
  expect([offer.firstAsset?.id, seen.firstAsset, seen.assetIds]).toEqual([asset.id, undefined, [asset.id]]);
});

test('an amendment takes an offered asset, and leaves the agreed schedule alone', async () => {
  const { owner, creator, license } = await dealIn(server, 'Development');
  const addAssetIds = [(await secret(owner)).id];
  expect(await refusedWith(owner.amendments.propose(license.id, { addAssetIds }))).toBe('409 wrong-state');
  const offer = await owner.offers.create({
    assetIds: addAssetIds,
    recipient: creator.accountId,
    terms: { revenue: 1 },
  });
  await owner.amendments.accept(license.id, (await creator.amendments.propose(license.id, { addAssetIds })).id, {});
  expect((await creator.offers.get(offer.id)).status).toBe('Accepted');
  expect((await creator.licenses.get(license.id)).terms.revenue).toBe(15);
});

test('declining, archiving and expiry each end the access', async () => {
  const { owner, creator, asset, offer } = await offered();
  await creator.offers.decline(offer.id, {});
  expect(await opens(creator, asset)).toBe(false);

  const expiresAt = iso(server.clock.now() + DAY);
  const { id } = await owner.offers.create({ assetIds: [asset.id], recipient: creator.accountId, expiresAt });
  await owner.assets.archive(asset.id);
  expect(await opens(creator, asset)).toBe(false);
  expect(await refusedWith(owner.offers.create({ assetIds: [asset.id] }))).toBe('409 wrong-state');
  await owner.assets.restore(asset.id);
  expect(await opens(creator, asset)).toBe(true);

  server.advanceClock(2 * DAY);
  expect(await opens(creator, asset)).toBe(false);
  expect((await creator.offers.list({ status: ['Expired'] })).results).toMatchObject([{ id, status: 'Expired' }]);
  expect((await creator.offers.list({ status: ['Open'] })).hits).toBe(0);
  expect((await creator.offers.list({ role: 'Licensor' })).hits).toBe(0);
});

test('a link that several accounts claim at once goes to one', async () => {
  const { owner, creator, asset, offer } = await offered({ recipient: undefined });
  const claimants = [creator, await signUp(server), await signUp(server)];
  expect((await owner.offers.get(offer.id)).link).toBeUndefined();
  expect(await creator.offers.lookup(tokenOf(offer))).toMatchObject({ assetCount: 1, allowedActions: ['claim'] });
  expect(await opens(creator, asset)).toBe(false);

  const claims = await Promise.allSettled(claimants.map((person) => person.offers.claim(tokenOf(offer))));
  const won = claims.map(({ status }) => status === 'fulfilled');
  expect(won.filter(Boolean)).toHaveLength(1);
  expect(await Promise.all(claimants.map((person) => opens(person, asset)))).toEqual(won);
  expect((await claimants[won.indexOf(true)].offers.claim(tokenOf(offer))).id).toBe(offer.id);
  expect(await refusedWith(claimants[won.indexOf(false)].offers.lookup(tokenOf(offer)))).toBe('400 invalid-token');

  const withdrawn = await owner.offers.create({ assetIds: [asset.id] });
  await owner.offers.withdraw(withdrawn.id, {});
  expect(await refusedWith(creator.offers.claim(tokenOf(withdrawn)))).toBe('400 invalid-token');
});

test('an offer names its recipient by username, and bad input names its field', async () => {
  const { owner, creator, asset } = await offered();
  const offer = (input: Partial<NewOffer>) => owner.offers.create({ assetIds: [asset.id, asset.id], ...input });
  await creator.account.updateUsername({ username: 'Lantern' });
  expect(await offer({ recipient: ' @lantern ' })).toMatchObject({
    recipient: { id: creator.accountId },
    assetCount: 1,
  });
  for (const recipient of ['nobody', owner.accountId])
    expect(await refusedField(offer({ recipient }))).toBe('/recipient');
  for (const expiresAt of [iso(0), '9999-12-31T23:00:00-05:00'])
    expect(await refusedField(offer({ expiresAt }))).toBe('/expiresAt');
  expect(await refusedField(offer({ terms: { revenue: 1.234 } }))).toBe('/terms/revenue');
  expect(await refusedWith(creator.offers.create({ assetIds: [asset.id] }))).toBe('403 forbidden');
});

test("closing the owner's account takes its offers and holds with it", async () => {
  const { owner, creator, asset, offer } = await offered();
  await owner.holds.create(asset.id, { name: 'Elsewhere' });
  await creator.licenses.setStatus((await requestLicense(creator, asset)).id, { status: 'Cancelled' });
  await owner.account.close({ currentPassword: password });
  expect(await refusedWith(creator.offers.get(offer.id))).toBe('404 not-found');
  expect(await opens(creator, asset)).toBe(false);
  expect(await server.services.db('holds').where({ asset_id: asset.id })).toEqual([]);
});
