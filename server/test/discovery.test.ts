import { type Asset, type AssetList, createLicet } from '@licet/sdk';
import { beforeAll, describe, expect, it } from 'vitest';
import { DAY } from '../src/platform/clock';
import { newId } from '../src/platform/ids';
import { publish, requestLicense } from './support/deals';
import { appointOperator } from './support/operator';
import { foundStudio, joinStudio, password, type Person, signUp } from './support/people';
import { refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();
let fan: Person, other: Person, operator: Person;

beforeAll(async () => {
  [fan, other, operator] = [await signUp(server), await signUp(server), await appointOperator(server)];
  await operator.operator.updateFlags({ view_properties: true });
});

const among = ({ results }: AssetList, assets: Asset[]) =>
  results.filter(({ id }) => assets.some((asset) => asset.id === id)).map(({ title }) => title);

async function scoreOf({ id }: Asset) {
  await server.settle();
  return server.services.db('asset_scores').where({ id }).first();
}

async function putInProperty(asset: Asset) {
  const { db } = server.services;
  const id = newId();
  const names = { name: id, name_key: id, description: '' };
  await db('properties').insert({ id, owner_id: asset.owner.id, ...names, created_at: 1, updated_at: 1 });
  await db('assets').where({ id: asset.id }).update({ property_id: id });
  return id;
}

describe('likes', () => {
  it('count each person once under races, and are no edit', async () => {
    const owner = await signUp(server);
    const { id, updatedAt, revision } = await publish(server, owner);
    await Promise.all([fan, other, fan, operator, other, fan].map((person) => person.assets.like(id)));
    expect(await fan.assets.get(id)).toMatchObject({ likes: 3, liked: true, updatedAt, revision });
    await Promise.all([fan.assets.unlike(id), fan.assets.unlike(id), owner.assets.set({ id, title: 'Renamed' })]);
    expect(await fan.assets.get(id)).toMatchObject({ likes: 2, liked: false });
  });

  it('need an asset in the marketplace, but can be taken back from one that has left it', async () => {
    const owner = await signUp(server);
    const { id } = await publish(server, owner);
    await fan.assets.like(id);
    await owner.assets.set({ id, visibility: 'Private' });
    expect(await refusedWith(other.assets.like(id))).toBe('404 not-found');
    expect(await refusedWith(owner.assets.like(id))).toBe('409 wrong-state');
    await fan.assets.unlike(id);
    expect((await owner.assets.get(id)).likes).toBe(0);
  });

  it("and follows do not show through their maker's API key", async () => {
    const asset = await publish(server, await signUp(server));
    await fan.assets.like(asset.id);
    await fan.communities.follow('owner', asset.owner.id);
    const { secret } = await fan.apiKeys.create({ name: 'Build', scopes: ['assets:read'] });
    const key = createLicet({ baseUrl: server.origin, token: secret });
    expect(await key.assets.get(asset.id)).toMatchObject({ likes: 1, liked: false });
    expect((await key.communities.list({ following: true })).results).toEqual([]);
  });
});

describe('scores', () => {
  it('weigh a license as three likes, and halve every week for Trending', async () => {
    const owner = await signUp(server);
    const [old, fresh] = [
      await publish(server, owner, { title: 'Old' }),
      await publish(server, owner, { title: 'Fresh' }),
    ];
    await requestLicense(fan, old);
    await fan.assets.like(old.id);
    const score = await scoreOf(old);
    expect(score?.popular).toBe(4);
    expect((Number(score?.trending) - server.clock.now()) / DAY).toBeCloseTo(14, 1);

    server.advanceClock(15 * DAY);
    await other.assets.like(fresh.id);
    expect(await scoreOf(old)).toEqual(score);
    expect(among(await fan.discovery.listPopular(), [old, fresh])).toEqual(['Old', 'Fresh']);
    expect(among(await fan.discovery.listTrending(), [old, fresh])).toEqual(['Fresh', 'Old']);
    const first = await fan.discovery.listTrending({ count: 1 });
    expect(among(await fan.discovery.listTrending({ count: 1, lastId: first.next ?? '' }), [old, fresh])).toEqual([
      'Old',
    ]);
  });

  it("do not rise by liking again, licensing again or the owner's own side", async () => {
    const studio = await foundStudio(server);
    const asset = await publish(server, studio);
    await fan.assets.like(asset.id);
    await requestLicense(fan, asset);
    const score = await scoreOf(asset);

    server.advanceClock(DAY);
    await fan.assets.unlike(asset.id);
    expect((await scoreOf(asset))?.popular).toBe(3);
    await fan.assets.like(asset.id);
    await requestLicense(fan, asset);
    await studio.assets.like(asset.id);
    await (await joinStudio(server, studio, 'viewer')).assets.like(asset.id);
    expect(await scoreOf(asset)).toEqual(score);
  });

  it('count neither a request that waits for approval nor a disabled account', async () => {
    const [owner, pest] = [await signUp(server), await signUp(server)];
    const asset = await publish(server, owner, { terms: { evaluationNeedsApproval: true } });
    await requestLicense(fan, asset);
    await pest.assets.like(asset.id);
    expect((await scoreOf(asset))?.popular).toBe(1);
    await operator.operator.disableAccount(pest.userId, { reason: 'Sells likes.' });
    expect(await scoreOf(asset)).toBeUndefined();
  });

  it('stay exact when endorsements lie centuries apart', async () => {
    const asset = await publish(server, await signUp(server));
    const ancient = server.clock.now() - 200 * 365 * DAY;
    await server.services
      .db('endorsements')
      .insert({ asset_id: asset.id, account_id: other.userId, kind: 'like', created_at: ancient });
    await fan.assets.like(asset.id);
    expect((Number((await scoreOf(asset))?.trending) - server.clock.now()) / DAY).toBeCloseTo(0, 1);
    await fan.assets.unlike(asset.id);
    expect(await scoreOf(asset)).toMatchObject({ popular: 1, trending: ancient });
  });
});

describe('communities', () => {
  it('are searched and followed, and fill the list of new work once', async () => {
    const [owner, reader] = [await signUp(server, 'Émile 100% Prints'), await signUp(server)];
    const [first, second] = [
      await publish(server, owner, { title: 'First' }),
      await publish(server, owner, { title: 'Second' }),
    ];
    const property = await putInProperty(first);
    expect((await reader.discovery.listFollowed()).results).toEqual([]);
    await reader.communities.follow('property', property);
    expect(among(await reader.discovery.listFollowed(), [first, second])).toEqual(['First']);

    await Promise.all([1, 2].map(() => reader.communities.follow('owner', owner.accountId)));
    expect(among(await reader.discovery.listFollowed(), [first, second])).toEqual(['Second', 'First']);
    for (const query of [{ search: 'emile' }, { search: '%' }, { following: true }]) {
      expect((await reader.communities.list(query)).results).toMatchObject([
        {
          id: owner.accountId,
          assetCount: 2,
          followerCount: 1,
          following: true,
          newest: [{ id: second.id }, { id: first.id }],
        },
      ]);
    }

    await reader.communities.unfollow('owner', owner.accountId);
    await operator.operator.updateFlags({ view_properties: false });
    expect((await reader.discovery.listFollowed()).results).toEqual([]);
    expect((await reader.communities.list({ kind: 'property' })).results).toEqual([]);
    expect(await refusedWith(other.communities.follow('property', property))).toBe('404 not-found');
    await operator.operator.updateFlags({ view_properties: true });
  });
});

it('shows a hidden asset, or one of a disabled owner, in no list, count or preview', async () => {
  const { db } = server.services;
  const [owner, reader] = [await signUp(server, 'Vanishing Press'), await signUp(server)];
  const asset = await publish(server, owner);
  const property = await putInProperty(asset);
  await reader.assets.like(asset.id);
  await reader.communities.follow('owner', owner.accountId);
  await reader.communities.follow('property', property);
  await server.settle();

  async function sightings() {
    const { discovery, communities } = reader;
    const [liked, followed] = [await discovery.listLiked(), await discovery.listFollowed()];
    const owners = (await communities.list({ search: 'Vanishing' })).results;
    return [
      among(await discovery.listPopular({ count: 100 }), [asset]).length,
      among(await discovery.listTrending({ count: 100 }), [asset]).length,
      liked.hits,
      followed.hits,
      owners[0]?.assetCount ?? 0,
      owners[0]?.newest.length ?? 0,
      (await communities.list({ kind: 'property', following: true })).hits,
      (await other.communities.list({ search: 'Vanishing' })).hits,
    ];
  }
  expect(await sightings()).toEqual(Array(8).fill(1));
  const shown = { visibility: 'Public', status: 'Published', archived_at: null, suspended_at: null } as const;
  for (const hidden of [
    { visibility: 'Private' },
    { status: 'Pending' },
    { archived_at: 1 },
    { suspended_at: 1 },
  ] as const) {
    await db('assets')
      .where({ id: asset.id })
      .update({ ...shown, ...hidden });
    expect(await sightings()).toEqual(Array(8).fill(0));
  }
  await db('assets').where({ id: asset.id }).update(shown);
  await operator.operator.disableAccount(owner.userId, { reason: 'Under review.' });
  expect(await sightings()).toEqual(Array(8).fill(0));
  expect((await reader.communities.list({ following: true })).results).toEqual([]);
});

it('exports likes and follows, and removes them with their counts when the account closes', async () => {
  const [owner, leaver] = [await signUp(server), await signUp(server)];
  const asset = await publish(server, owner);
  const property = await putInProperty(asset);
  await leaver.assets.like(asset.id);
  await leaver.communities.follow('owner', owner.accountId);
  await leaver.communities.follow('property', property);
  expect(await (await fetch((await leaver.account.exportData()).url)).json()).toMatchObject({
    likes: [{ assetId: asset.id }],
    followedOwners: [{ subjectId: owner.accountId }],
    followedProperties: [{ subjectId: property }],
  });

  await leaver.account.close({ currentPassword: password });
  expect((await owner.assets.get(asset.id)).likes).toBe(0);
  expect((await fan.communities.get('owner', owner.accountId)).followerCount).toBe(0);
  expect((await fan.communities.get('property', property)).followerCount).toBe(0);
  expect(await scoreOf(asset)).toBeUndefined();

  await fan.communities.follow('property', property);
  await owner.account.close({ currentPassword: password });
  expect(await server.services.db('property_follows').where({ subject_id: property })).toEqual([]);
});
