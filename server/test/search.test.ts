import type { Asset, SearchAssetsParams } from '@licet/sdk';
import { beforeAll, describe, expect, it } from 'vitest';
import { indexAsset } from '../src/features/marketplace/search-index';
import { publish, submit } from './support/deals';
import { fileOf } from './support/files';
import { type Person, signUp } from './support/people';
import { answerOf, invalid, send } from './support/requests';
import { useServer } from './support/server';

const server = useServer();
const TITLES = [
  'Wizard of Oz',
  'The Fox',
  'R2-D2 Blueprint',
  'Learning C++',
  "It's Raining",
  'Café Terrace',
  '東京の夜景',
  'Red Dragon',
  'Søndag 100%',
];
let owner: Person;
let reader: Person;

beforeAll(async () => {
  [owner, reader] = await Promise.all([signUp(server), signUp(server)]);
  for (const title of TITLES) await publish(server, owner, { title });
  const terms = { useCases: ['Film & Video'] };
  await publish(server, owner, { title: 'Untitled', description: 'A quiet lagoon', labels: ['🦊'], terms });
});

const titles = async (params: SearchAssetsParams) =>
  (await reader.assets.search(params)).results.map((asset) => asset.title);
const raw = (query: string) => answerOf(send(server, reader, `/assets/search/list?${query}`));

describe('searching', () => {
  it.each([
    ['Oz', 'Wizard of Oz'],
    ['The Fox', 'The Fox'],
    ['R2-D2', 'R2-D2 Blueprint'],
    ['c++', 'Learning C++'],
    ["it's", "It's Raining"],
    ['cafe', 'Café Terrace'],
    ['夜景', '東京の夜景'],
    ['red+dragon', 'Red Dragon'],
    ['drag', 'Red Dragon'],
    ['sondag 100%', 'Søndag 100%'],
    ['LAGOON', 'Untitled'],
    ['🦊', 'Untitled'],
  ])('for %s finds %s alone', async (search, title) => {
    expect(await titles({ search })).toEqual([title]);
  });

  it.each(['%', '_', '🐉', 'red fox', "' or 1=1 --", '?', ':games', '\\', 'x'.repeat(200)])(
    'for %s finds nothing',
    async (search) => {
      expect(await reader.assets.search({ search })).toMatchObject({ results: [], hits: 0, next: null });
    },
  );

  it('for any of the words splits them at spaces and commas only', async () => {
    const found = await titles({ search: 'wiz,DRAGON  r2-d9 東京タワー, 夜景', matchWords: 'any' });
    expect(found).toEqual(['Red Dragon', '東京の夜景', 'Wizard of Oz']);
    expect(await titles({ search: 'fox 東京タワー', matchWords: 'any' })).toEqual(['The Fox']);
  });

  it('follows an edit', async () => {
    const { id } = await publish(server, owner, { title: 'Walrus' });
    await owner.assets.set({ id, title: 'Narwhal' });
    expect([await titles({ search: 'walrus' }), await titles({ query: 'narwhal' })]).toEqual([[], ['Narwhal']]);
  });

  it('filters by use case, type and owner together', async () => {
    const filters: SearchAssetsParams = { useCase: ['Film & Video', 'Music'], type: ['Image'], owner: owner.accountId };
    expect(await titles(filters)).toEqual(['Untitled']);
    expect(await titles({ ...filters, type: ['Audio'] })).toEqual([]);
    expect(await titles({ ...filters, owner: reader.accountId })).toEqual([]);
  });
});

describe('the query string', () => {
  it('takes 100 repeats of a filter, and not 101', async () => {
    expect(await titles({ useCase: Array(100).fill('Film & Video'), type: Array(100).fill('Image') })).toEqual([
      'Untitled',
    ]);
    await expect(titles({ type: Array(101).fill('Image') })).rejects.toMatchObject(invalid('/type'));
  });

  it.each(['search=red+dragon', 'search=red,dragon/:@', 'search=drag&lastId=', 'search=drag%'])(
    'takes %s',
    async (query) => {
      expect(await raw(query)).toMatchObject({ status: 200, hits: 1 });
    },
  );

  it.each([
    ['count=1&count=2', '/count'],
    ['search=a&search=b', '/search'],
    ['sortOrder=asc&sortOrder=desc', '/sortOrder'],
    ['owner=a&owner=b', '/owner'],
    ['count=0', '/count'],
    ['count=1.5', '/count'],
    ['count=Infinity', '/count'],
    ['count=', '/count'],
    ['from=1001', '/from'],
    ['type=Sculpture', '/type/0'],
    ['sortField=password', '/sortField'],
    ['colour=red', '/colour'],
    ['constructor=x', '/constructor'],
    ['search[a]=b', '/search'],
    ['search=a%00b', '/search'],
    ['createdFrom=03/04/2027', '/createdFrom'],
    ['createdTo=2027-02-30', '/createdTo'],
    ['createdTo=2027-13-01T00:00Z', '/createdTo'],
    ['lastId=nonsense', '/lastId'],
    [`lastId=${Buffer.from('["assets.created_at desc","\\ud800","\\u0000"]').toString('base64url')}`, '/lastId'],
  ])('refuses %s, naming the parameter', async (query, pointer) => {
    expect(await raw(query)).toMatchObject(invalid(pointer));
  });
});

describe('30 assets with one timestamp and two titles', () => {
  const ids: string[] = [];
  let artist: Person;
  beforeAll(async () => {
    artist = await signUp(server);
    for (let index = 0; index < 30; index++) {
      ids.push((await publish(server, artist, { title: index % 2 ? 'Égal' : 'zebra' })).id);
    }
    await server.services.db('assets').whereIn('id', ids).update({ created_at: 5, updated_at: 5, published_at: 5 });
    for (const asset of await server.services.db('assets').whereIn('id', ids)) await indexAsset(server.services, asset);
  });

  const sorts = (['createdAt', 'publishedAt', 'updatedAt', 'title', 'likes'] as const).flatMap((sortField) =>
    (['asc', 'desc'] as const).map((sortOrder) => ({ sortField, sortOrder })),
  );

  it.each(sorts)('each appear once by $sortField $sortOrder, by cursor and by offset alike', async (sort) => {
    const params = { ...sort, owner: artist.accountId };
    const seen: Asset[] = [];
    let lastId: string | undefined;
    for (const from of [0, 12, 24]) {
      const page = await reader.assets.search({ ...params, lastId });
      const jumped = await reader.assets.search({ ...params, from });
      expect(jumped.results.map(({ id }) => id)).toEqual(page.results.map(({ id }) => id));
      expect(page.hits).toBe(30);
      seen.push(...page.results);
      lastId = page.next ?? undefined;
    }
    expect(lastId).toBeUndefined();
    expect(seen.map(({ id }) => id).sort()).toEqual(ids.toSorted());
    if (sort.sortField === 'title') expect(seen[0].title).toBe(sort.sortOrder === 'asc' ? 'Égal' : 'zebra');
  });

  it('refuse a cursor from another order', async () => {
    const { next } = await reader.assets.search({ sortField: 'title' });
    await expect(titles({ lastId: next ?? '' })).rejects.toMatchObject(invalid('/lastId'));
  });
});

it('keeps Private, Pending and Rejected assets from the lists, counts and owner options of others', async () => {
  const recluse = await signUp(server);
  const title = 'Unannounced';
  const hidden = await publish(server, recluse, { title, visibility: 'Private' });
  const rejected = await submit(server, recluse, fileOf('text', 'a.png'), { title, visibility: 'Public' });
  const pending = await publish(server, recluse, { title });
  await server.services.db('assets').where({ id: pending.id }).update({ status: 'Pending' });

  for (const params of [{ search: title }, { owner: recluse.accountId }, { visibility: 'Private' as const }]) {
    expect(await reader.assets.search(params)).toMatchObject({ results: [], hits: 0 });
  }
  for (const { id } of [hidden, rejected, pending])
    await expect(reader.assets.get(id)).rejects.toMatchObject({ status: 404 });
  expect((await fetch(pending.previews.sm ?? '')).status).toBe(404);
  expect((await reader.assets.searchOwned()).hits).toBe(0);
  const owners = (await reader.assets.listOwners()).results.map(({ key }) => key);
  expect(owners).toContain(owner.accountId);
  expect(owners).not.toContain(recluse.accountId);

  expect((await recluse.assets.searchOwned({ search: title })).hits).toBe(3);
  expect((await recluse.assets.searchOwned({ status: 'Rejected' })).results).toMatchObject([{ id: rejected.id }]);
});
