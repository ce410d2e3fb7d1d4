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

export function useAssetFilters(pageSize: number): AssetFilterState {
  const [urlParams, setUrlParams] = useSearchParams();
  const filters = readFilters(urlParams, pageSize);
  const { search, useCase, type, sortField, sortOrder, page } = filters;
  return {
    filters,
    // The address is read afresh, because a second click can come before the first has rendered.
    change: (changes) =>
      setUrlParams(writeFilters(new URLSearchParams(location.search), changes), {
        preventScrollReset: !changes.page,
        flushSync: true,
      }),
    pageSize,
    params: {
      search: search || undefined,
      useCase,
      type,
      sortField,
      sortOrder,
      count: pageSize,
      from: (page - 1) * pageSize,
    },
  };
}
