import type { AssetList, SearchAssetsParams } from '@licet/sdk';
import { listLicensedAssetIdsQueryKey, useLicet } from '@licet/sdk/react';
import { keepPreviousData, useQuery, type UseQueryResult } from '@tanstack/react-query';

/** The server lists every id, and the page is cut from those. */
export function useLicensedAssets(params: SearchAssetsParams): UseQueryResult<AssetList, unknown> {
  const licet = useLicet();
  const { count = 0, from = 0, lastId, ...filters } = params;
  return useQuery({
    queryKey: [...listLicensedAssetIdsQueryKey(filters), { count, from, lastId }],
    placeholderData: keepPreviousData,
    async queryFn({ signal }): Promise<AssetList> {
      const { results: all, hits } = await licet.assets.listLicensedIds(filters, { signal });
      const start = lastId ? all.indexOf(lastId) + 1 : from;
      const ids = all.slice(start, start + count);
      const results = ids.length > 0 ? (await licet.assets.listByIds({ ids }, { signal })).results : [];
      return { results, hits, hitsCapped: false, next: start + count < hits ? (ids.at(-1) ?? null) : null };
    },
  });
}
