import type { SearchAssetsParams } from '@licet/sdk';
import { useSearchParams } from 'react-router';
import { readFilters, writeFilters, type AssetFilters } from './asset-filters';

export interface AssetFilterState {
  filters: AssetFilters;
  change: (changes: Partial<AssetFilters>) => void;
  pageSize: number;
  /** The filters that every asset search takes. */
  params: SearchAssetsParams;
}

/** In the address, it says that the default owner was cleared. */
const ANY_OWNER = 'any';

export function useAssetFilters(pageSize: number, defaultOwner?: string): AssetFilterState {
  const [urlParams, setUrlParams] = useSearchParams();
  const inUrl = readFilters(urlParams, pageSize);
  const filters = { ...inUrl, owner: inUrl.owner === ANY_OWNER ? undefined : (inUrl.owner ?? defaultOwner) };
  const keepCleared = (changes: Partial<AssetFilters>): Partial<AssetFilters> =>
    defaultOwner && 'owner' in changes ? { ...changes, owner: changes.owner ?? ANY_OWNER } : changes;
  const { search, useCase, type, propertyNames, sortField, sortOrder, page, after } = filters;
  return {
    filters,
    // The address is read afresh, because a second click can come before the first has rendered.
    change: (changes) =>
      setUrlParams(writeFilters(new URLSearchParams(location.search), keepCleared(changes)), {
        preventScrollReset: !changes.page,
        flushSync: true,
      }),
    pageSize,
    params: {
      search: search || undefined,
      useCase,
      type,
      propertyNames,
      sortField,
      sortOrder,
      count: pageSize,
      ...(after ? { lastId: after } : { from: (page - 1) * pageSize }),
    },
  };
}
