import type { AssetList } from '@licet/sdk';
import type { ReactElement } from 'react';
import { countPages } from '../../lib/paging';
import { Button } from '../../ui/button';
import { Pagination } from '../../ui/pagination';
import type { AssetFilterState } from './use-asset-filters';

/** Numbered pages as far as the API jumps, and one page after another from there on. */
export function ResultPages({ state, list }: { state: AssetFilterState; list: AssetList }): ReactElement {
  const { filters, change, pageSize } = state;
  const { hits, hitsCapped, next } = list;
  const lastNumber = countPages(Infinity, pageSize);
  // A capped count can stop short of the pages that are known to exist.
  const known = Math.max(countPages(hits + Number(hitsCapped), pageSize), filters.page + Number(next !== null));

  return (
    <>
      {!filters.after && (
        <Pagination page={filters.page} pageCount={Math.min(known, lastNumber)} onChange={(page) => change({ page })} />
      )}
      {(filters.after || (next && filters.page === lastNumber)) && (
        <nav aria-label="Further pages" className="mt-6 flex justify-center gap-2">
          {filters.after && <Button onPress={() => change({ page: 1 })}>First page</Button>}
          {next && <Button onPress={() => change({ page: 1, after: next })}>More assets</Button>}
        </nav>
      )}
    </>
  );
}
