import type { Asset, AssetList, SearchAssetsParams } from '@licet/sdk';
import { beforeAll, expect, it } from 'vitest';
import { saveAsset } from '../src/features/assets/save';
import { present } from '../src/platform/collections';
import type { AssetRow } from '../src/platform/database/tables/assets';
import { transact } from '../src/platform/transaction';
import { publish, requestLicense } from './support/deals';
import { type Person, signUp } from './support/people';
import { useServer } from './support/server';

const server = useServer();
let owner: Person;
let creator: Person;
let assets: Record<string, Asset>;

const edit = ({ id }: Asset, changes: Partial<AssetRow>) =>
  transact(server.services, async (change) =>
    saveAsset(change, present(await change.db('assets').where({ id }).first(), 'asset'), changes),
  );
const titles = async (list: Promise<Pick<AssetList, 'results'>>) => (await list).results.map(({ title }) => title);
const sorted = async (params: SearchAssetsParams) => (await titles(creator.assets.search(params))).sort();

beforeAll(async () => {
  [owner, creator] = await Promise.all([signUp(server, 'Émeraude Studio'), signUp(server, 'Paper Games')]);
  assets = { Mine: await publish(server, creator, { title: 'Mine' }) };
  const states: Record<string, Partial<AssetRow>> = {
    Harbor: { created_at: Date.parse('2020-03-01T23:59:59Z'), like_count: 2 },
    Song: { created_at: Date.parse('2020-03-02T00:00:00Z'), like_count: 5 },
    Secret: { visibility: 'Private' },
    Waiting: { status: 'Pending' },
    Shelved: { archived_at: 1 },
    Barred: { suspended_at: 1 },
  };
  for (const [title, state] of Object.entries(states)) {
    const names = { id: `of-${title}`, name: `${title} World`, name_key: `${title.toLowerCase()} world` };
    const property = { ...names, owner_id: owner.accountId, description: '', created_at: 1, updated_at: 1 };
    await server.services.db('properties').insert(property);
    assets[title] = await publish(server, owner, {
      title,
      terms: { useCases: [title === 'Song' ? 'Music' : 'Games'] },
    });
    await edit(assets[title], { ...state, property_id: property.id });
  }
});

it('lists the marketplace newest first, or by likes', async () => {
  expect(await titles(creator.assets.list())).toEqual(['Mine', 'Song', 'Harbor']);
  expect(await titles(creator.assets.search({ sortField: 'likes' }))).toEqual(['Song', 'Harbor', 'Mine']);
});

it('gets assets by id in the order asked, leaving out those the caller may not see', async () => {
  const ids = ['missing', ...Object.values(assets).map(({ id }) => id), assets.Mine.id];
  expect(await titles(creator.assets.listByIds({ ids }))).toEqual(['Mine', 'Harbor', 'Song']);
  expect((await owner.assets.listByIds({ ids })).hits).toBe(7);
});

it('filters by owners, property and property names', async () => {
  expect(await sorted({ owners: [creator.accountId, 'nobody'] })).toEqual(['Mine']);
  expect(await sorted({ property: 'of-Song' })).toEqual(['Song']);
  expect(await sorted({ propertyNames: ['HARBOR world', 'Secret World', 'Shelved World'] })).toEqual(['Harbor']);
  expect(await sorted({ propertyNames: ['No such world'] })).toEqual([]);
});

it('takes a date as its whole day in UTC, and a time with its offset', async () => {
  expect(await sorted({ createdFrom: '2020-03-01', createdTo: '2020-03-01' })).toEqual(['Harbor']);
  expect(await sorted({ createdFrom: '2020-03-02T09:00:00+09:00', createdTo: '2020-12-31' })).toEqual(['Song']);
});

it('offers a project what others own and allow for its use case', async () => {
  const { id: project } = await creator.projects.create({ name: 'Racer', useCase: 'Games' });
  expect(await titles(creator.assets.searchForProject({ project }))).toEqual(['Harbor']);
  expect(await sorted({ project, useCase: ['Music'] })).toEqual([]);
  expect(await titles(creator.assets.searchForProject())).toEqual(['Song', 'Harbor']);
  await expect(owner.assets.searchForProject({ project })).rejects.toMatchObject({ status: 404 });
});

it('shows an owner their archived assets only when asked', async () => {
  const byTitle = { sortField: 'title', sortOrder: 'asc' } as const;
  expect(await titles(owner.assets.searchOwned(byTitle))).toEqual(['Barred', 'Harbor', 'Secret', 'Song', 'Waiting']);
  expect(await titles(owner.assets.searchOwned({ archived: true }))).toEqual(['Shelved']);
});

it('offers only the properties that hold something the caller may see', async () => {
  const names = (await creator.assets.listProperties()).results.map(({ name }) => name);
  expect(names).toEqual(['Harbor World', 'Song World']);
  expect((await creator.assets.listProperties({ search: 'secret' })).hits).toBe(0);
  expect((await owner.assets.listProperties({ search: 'secret', owner: owner.accountId })).hits).toBe(1);
});

it('finds an owner by a part of the name, or by id', async () => {
  for (const params of [{ search: 'EMERAUDE' }, { owner: owner.accountId }]) {
    expect((await creator.assets.listOwners(params)).results).toMatchObject([{ key: owner.accountId }]);
  }
  expect((await creator.assets.listOwners({ search: '%' })).hits).toBe(0);
});

it('lists a licensed asset once, Private or not, until it is suspended or its licenses end', async () => {
  const asset = await publish(server, owner, { title: 'Lantern' });
  const licenses = [await requestLicense(creator, asset), await requestLicense(creator, asset)];
  await owner.assets.setVisibility(asset.id, { visibility: 'Private' });
  expect(await creator.assets.listLicensedIds({ search: 'lant' })).toEqual({ results: [asset.id], hits: 1 });
  expect((await creator.assets.listLicensedIds({ search: 'harbor' })).hits).toBe(0);
  expect((await owner.assets.listLicensedIds()).hits).toBe(0);

  await edit(asset, { suspended_at: 1 });
  expect((await creator.assets.listLicensedIds()).hits).toBe(0);
  await edit(asset, { suspended_at: null });
  for (const { id } of licenses) await owner.licenses.setStatus(id, { status: 'Revoked' });
  expect((await creator.assets.listLicensedIds()).hits).toBe(0);
});
