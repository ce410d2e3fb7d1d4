import type { AssetList } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Pagination } from '../../ui/pagination';
import type { AssetFilterState } from './use-asset-filters';

export function ResultPages({ state, list }: { state: AssetFilterState; list: AssetList }): ReactElement {
  const { filters, change, pageSize } = state;
  return (
    <Pagination
      list={list}
      page={filters.page}
      pageSize={pageSize}
      after={filters.after}
      moreLabel="More assets"
      onChange={(page, after) => change({ page, after })}
    />
  );
}
