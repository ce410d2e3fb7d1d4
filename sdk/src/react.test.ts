import { QueryClient, QueryClientProvider } from '@tanstack/react-query';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';
import { createLicet } from './index';
import {
  getLicenseQueryKey,
  LicetProvider,
  searchAssetsQueryKey,
  useGetLicense,
  useReviewLicense,
  useSearchAssets,
  useSearchAssetsInfinite,
  useSearchLicensesInfinite,
} from './react';

/** Renders a hook below a provider whose server answers with what it was asked. */
function renderWithServer<Result>(useHook: () => Result, baseUrl = 'http://one.test') {
  const cache = new QueryClient();
  const client = createLicet({
    baseUrl,
    fetch: async (url, init) => Response.json({ url, body: init?.body, next: 'cursor' }),
  });
  const results: Result[] = [];
  const Probe = () => void results.push(useHook());
  const page = createElement(LicetProvider, { client }, createElement(Probe));
  renderToString(createElement(QueryClientProvider, { client: cache }, page));
  return { hook: results[0], cache };
}

it.each(['http://one.test', 'http://two.test'])(
  "calls its provider's server, %s, and caches by key",
  async (baseUrl) => {
    const { hook, cache } = renderWithServer(() => useGetLicense('abc'), baseUrl);
    await hook.refetch();
    expect(cache.getQueryData(getLicenseQueryKey('abc'))).toMatchObject({ url: `${baseUrl}/api/licenses/v2/abc` });
  },
);

it('waits for an id that is not known yet', () => {
  const isFetching = (id) => renderWithServer(() => useGetLicense(id)).hook.isFetching;
  expect(['abc', undefined, null].map(isFetching)).toEqual([true, false, false]);
});

it('follows the cursor of an infinite list, in the address or in the body', async () => {
  const { hook } = renderWithServer(() => [useSearchAssetsInfinite(), useSearchLicensesInfinite({})]);
  for (const list of hook) await list.fetchNextPage();
  const [assets, licenses] = await Promise.all(hook.map(async (list) => (await list.fetchNextPage()).data?.pages));
  expect(assets).toMatchObject([{ url: expect.stringMatching(/list$/) }, { url: expect.stringMatching(/=cursor$/) }]);
  expect(licenses).toMatchObject([{ body: '{}' }, { body: '{"lastId":"cursor"}' }]);
});

it('matches every search, paged or infinite, with a key that has no parameters', () => {
  const { cache } = renderWithServer(() => [
    useSearchAssets({ search: 'a' }),
    useSearchAssets({ search: 'b' }),
    useSearchAssetsInfinite({ search: 'a' }),
    useGetLicense('abc'),
  ]);
  const matches = (params?: object) => cache.getQueryCache().findAll({ queryKey: searchAssetsQueryKey(params) }).length;
  expect([matches(), matches({ search: 'a' })]).toEqual([3, 2]);
});

it('sends the ids and the data of a mutation', async () => {
  const data = { phase: 'Prototype', outcome: 'Approved' } as const;
  expect(await renderWithServer(() => useReviewLicense()).hook.mutateAsync({ id: 'abc', data })).toMatchObject({
    url: 'http://one.test/api/licenses/v2/abc/review',
    body: JSON.stringify(data),
  });
});

it('says when the provider is missing', () => {
  const Orphan = () => void useGetLicense('abc');
  expect(() => renderToString(createElement(Orphan))).toThrow(/LicetProvider/);
});
