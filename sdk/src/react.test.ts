import { QueryClient } from '@tanstack/react-query';
import { createElement } from 'react';
import { renderToString } from 'react-dom/server';
import { expect, it } from 'vitest';
import { createLicet } from './index';
import { followCursor, getGetLicenseQueryKey, LicetProvider } from './react';
import { useGetLicenseQueryOptions, useSearchAssetsInfiniteQueryOptions } from './react';

/** Renders a hook below a provider whose server answers with the URL that it was asked for. */
function renderWithServer<Result>(baseUrl: string, useHook: () => Result): Result {
  const client = createLicet({ baseUrl, fetch: async (url) => Response.json({ url, next: 'cursor' }) });
  const results: Result[] = [];
  const Probe = () => void results.push(useHook());
  renderToString(createElement(LicetProvider, { client }, createElement(Probe)));
  return results[0];
}

it.each(['http://one.test', 'http://two.test'])(
  "calls its provider's server, %s, and caches by key",
  async (baseUrl) => {
    const cache = new QueryClient();
    await cache.prefetchQuery(renderWithServer(baseUrl, () => useGetLicenseQueryOptions('abc')));
    expect(cache.getQueryData(getGetLicenseQueryKey('abc'))).toMatchObject({ url: `${baseUrl}/api/licenses/v2/abc` });
  },
);

it('follows the cursor of an infinite list', async () => {
  const query = renderWithServer('http://one.test', () =>
    useSearchAssetsInfiniteQueryOptions({}, { query: followCursor }),
  );
  const { pages } = await new QueryClient().fetchInfiniteQuery({ ...query, pages: 2 });
  expect(pages).toMatchObject([
    { url: expect.stringMatching(/list$/) },
    { url: expect.stringMatching(/lastId=cursor$/) },
  ]);
});

it('says when the provider is missing', () => {
  const Orphan = () => void useGetLicenseQueryOptions('abc');
  expect(() => renderToString(createElement(Orphan))).toThrow(/LicetProvider/);
});
