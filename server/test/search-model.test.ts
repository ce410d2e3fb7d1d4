import fc from 'fast-check';
import { beforeAll, expect, it } from 'vitest';
import { saveAsset } from '../src/features/assets/save';
import { findAssets } from '../src/features/marketplace/find-assets';
import { readSearch, type SearchQuery } from '../src/features/marketplace/read-search';
import { indexAsset, indexEntryOf, tokensOf } from '../src/features/marketplace/search-index';
import { toJson } from '../src/platform/database/json';
import type { AssetRow } from '../src/platform/database/tables/assets';
import { transact } from '../src/platform/transaction';
import { publish } from './support/deals';
import { signUp } from './support/people';
import { useServer } from './support/server';

const server = useServer();
const OWNERS = ['owner-a', 'owner-b', 'owner-c', 'disabled'];
const PROPERTIES = ['north', 'south'];
const WORDS = ['a', 'an', 'ant', 'art', 'arts', 'dragon', 'drake', 'drum', 'fox', 'red', 'zoo'];
const USE_CASES = ['Games', 'Film & Video', 'Film'];
const TYPES = ['Image', 'Audio', 'Video'] as const;
const COLUMNS = {
  createdAt: 'created_at',
  publishedAt: 'published_at',
  updatedAt: 'updated_at',
  title: 'title_key',
  likes: 'like_count',
} as const;

const rarely = <T>(rare: fc.Arbitrary<T>) => fc.oneof({ arbitrary: fc.constant(undefined), weight: 4 }, rare);
const some = <T>(values: readonly T[]) => fc.subarray([...values], { minLength: 1 });
const mostly = <T>(usual: T, other: T) => fc.constantFrom(...Array<T>(9).fill(usual), other);
// Few times, so that many assets tie.
const time = fc.integer({ min: 1, max: 12 });
const words = fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength: 3 });

const fields = fc.record({
  owner_id: fc.constantFrom(...OWNERS),
  property_id: fc.constantFrom(null, ...PROPERTIES),
  type: fc.constantFrom(...TYPES),
  title: words.map((list) => list.join(' ')),
  labels: words.map(toJson),
  terms: some(USE_CASES).map((useCases) => JSON.stringify({ useCases })),
  status: mostly('Published', 'Pending'),
  visibility: mostly('Public', 'Private'),
  archived_at: mostly<number | null>(null, 1),
  suspended_at: mostly<number | null>(null, 1),
  created_at: time,
  published_at: time,
  updated_at: time,
  like_count: fc.nat(3),
});

const isoTime = time.map((ms) => new Date(ms).toISOString());
const queries = fc.record({
  search: fc
    .array(fc.constantFrom(...WORDS, 'ar', 'd', 'dra', 'q', 'a-dr', 'red-fox'), { maxLength: 3 })
    .map((list) => list.join(' ').toUpperCase()),
  matchWords: fc.constantFrom(undefined, 'any'),
  useCase: rarely(some(USE_CASES)),
  type: rarely(some(TYPES)),
  owners: rarely(some(OWNERS)),
  propertyNames: rarely(some([...PROPERTIES, 'nowhere'])),
  visibility: rarely(fc.constantFrom('Public', 'Private')),
  createdFrom: rarely(isoTime),
  createdTo: rarely(isoTime),
  sortField: fc.constantFrom('createdAt', 'createdAt', 'publishedAt', 'updatedAt', 'title', 'likes'),
  sortOrder: fc.constantFrom('asc', 'desc'),
});
const catalogues = rarely(fc.record({ ownerId: fc.constantFrom(...OWNERS), archived: mostly(false, true) }));
// Low enough for every way of reading the index to be taken, and for counts to stop short.
const bounds = fc.record({
  stretch: fc.constantFrom(2, 5, 15, 60),
  counted: fc.constantFrom(1, 30, 1000),
  terms: fc.constantFrom(1, 3, 10),
});

const assets: AssetRow[] = [];

beforeAll(async () => {
  const { db } = server.services;
  const { id } = await publish(server, await signUp(server), { visibility: 'Private' });
  const template = await db('assets').where({ id }).first();
  for (const id of OWNERS) {
    const account = { id, type: 'Organization', display_name: id, name_key: id, created_at: 1 } as const;
    await db('accounts').insert({ ...account, disabled_at: id === 'disabled' ? 1 : null });
  }
  for (const id of PROPERTIES) {
    const names = { id, name: id, name_key: id, description: '' };
    await db('properties').insert({ ...names, owner_id: OWNERS[0], created_at: 1, updated_at: 1 });
  }

  // Each asset is saved twice, so the index under test is one that edits have left behind.
  const edits = fc.sample(fc.tuple(fields, fields), { seed: 1, numRuns: 150, unbiased: true });
  await transact(server.services, async (change) => {
    for (const [index, [first, second]] of edits.entries()) {
      const asset = { ...template, ...first, id: `${index % 2 ? 'a' : 'B'}${index}`, description: '' } as AssetRow;
      await change.db('assets').insert(asset);
      await indexAsset(change, asset);
      const changes = { ...second, title_key: second.title, ...(index % 10 ? { created_at: first.created_at } : {}) };
      assets.push(await saveAsset(change, asset, changes as Partial<AssetRow>));
    }
  });
});

function model(query: SearchQuery, catalogue?: { ownerId: string; archived: boolean }) {
  const isSearchable = (asset: AssetRow) =>
    catalogue
      ? asset.owner_id === catalogue.ownerId && (asset.archived_at !== null) === catalogue.archived
      : asset.owner_id !== 'disabled' &&
        asset.status === 'Published' &&
        asset.visibility === 'Public' &&
        !asset.archived_at &&
        !asset.suspended_at;
  const hasWords = (asset: AssetRow) => {
    const own: string[] = [...asset.title.split(' '), ...JSON.parse(asset.labels)];
    const has = (typed: string) => typed.split('-').every((start) => own.some((word) => word.startsWith(start)));
    return (query.search ?? '').toLowerCase().split(' ')[query.matchWords === 'any' ? 'some' : 'every'](has);
  };
  const column = COLUMNS[query.sortField ?? 'createdAt'];
  const ascending = assets
    .filter((asset) => isSearchable(asset) && hasWords(asset))
    .filter(({ terms }) => query.useCase?.some((name) => JSON.parse(terms).useCases.includes(name)) ?? true)
    .filter(({ type }) => query.type?.includes(type) ?? true)
    .filter(({ owner_id }) => query.owners?.includes(owner_id) ?? true)
    .filter(({ property_id }) => query.propertyNames?.includes(property_id ?? '') ?? true)
    .filter(({ visibility }) => visibility === (query.visibility ?? visibility))
    .filter(({ created_at }) => !query.createdFrom || created_at >= Date.parse(query.createdFrom))
    .filter(({ created_at }) => !query.createdTo || created_at <= Date.parse(query.createdTo))
    .sort((a, b) => ((a[column] === b[column] ? a.id < b.id : a[column] < b[column]) ? -1 : 1))
    .map(({ id }) => id);
  return query.sortOrder === 'asc' ? ascending : ascending.reverse();
}

it('leaves, after edits, exactly the index rows of the assets as they are now', async () => {
  const expected = assets.map(indexEntryOf).flatMap((entry) => {
    const { tokens, ...carried } = entry;
    return tokensOf(entry).map((token) => ({ token, ...carried }));
  });
  const rows = await server.services.db('asset_tokens').where('created_at', '<', 100);
  const lines = (list: typeof rows) =>
    list.map((row) => [row.token, row.created_at, row.asset_id, row.type, row.audience].join()).sort();
  expect(lines(rows)).toEqual(lines(expected));
});

it('pages through what a plain filter and sort would find, however low the bounds', async () => {
  const { db } = server.services;
  const seen = { cappedCounts: 0, laterPages: 0 };
  const counts = fc.constantFrom(4, 12, 25);

  const property = fc.asyncProperty(queries, catalogues, bounds, counts, async (query, catalogue, limits, count) => {
    const expected = model(query, catalogue);
    const search = { ...(await readSearch(db, query)), catalogue };
    let lastId: string | undefined;
    let from = 0;
    do {
      const page = await findAssets(db, search, { count, lastId }, limits);
      expect(page.results.map(({ id }) => id)).toEqual(expected.slice(from, from + count));
      expect(page.next !== null).toBe(expected.length > from + count);
      if (page.hitsCapped) expect(page.hits).toBeLessThan(expected.length);
      else expect(page.hits).toBe(expected.length);
      if (from === 2 * count) {
        const jumped = await findAssets(db, search, { count, from }, limits);
        expect(jumped).toMatchObject({ results: page.results, next: page.next });
      }
      seen.cappedCounts += Number(page.hitsCapped);
      seen.laterPages += Number(from > 0);
      lastId = page.next ?? undefined;
      from += count;
    } while (lastId);
  });
  await fc.assert(property, { seed: 1, numRuns: 150, unbiased: true });
  expect(Math.min(seen.cappedCounts, seen.laterPages)).toBeGreaterThan(20);
}, 120_000);
