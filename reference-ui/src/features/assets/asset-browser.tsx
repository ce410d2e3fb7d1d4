import type { Asset, AssetList, AssetSortField } from '@licet/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { clsx } from 'clsx';
import { ArrowDownWideNarrow, ArrowUpNarrowWide, SearchX, SlidersHorizontal } from 'lucide-react';
import { Fragment, useState, type ReactElement, type ReactNode } from 'react';
import { formatCount, formatNumber } from '../../lib/numbers';
import { Button, IconButton } from '../../ui/button';
import type { Option } from '../../ui/option';
import { ResultsRegion } from '../../ui/results-region';
import { SearchField } from '../../ui/search-field';
import { Select } from '../../ui/select';
import { EmptyState, QueryState } from '../../ui/states';
import { countFilters, NO_FILTERS } from './asset-filters';
import { AssetGrid, AssetGridSkeleton } from './asset-grid';
import { CatalogueFilters } from './filter-panel';
import { ResultPages } from './result-pages';
import type { AssetFilterState } from './use-asset-filters';

const sortOptions: Option<AssetSortField>[] = [
  { value: 'createdAt', label: 'Creation Date' },
  { value: 'publishedAt', label: 'Date Published' },
  { value: 'updatedAt', label: 'Last Updated' },
  { value: 'likes', label: 'Likes' },
  { value: 'title', label: 'Title' },
];

interface AssetBrowserProps {
  state: AssetFilterState;
  query: UseQueryResult<AssetList, unknown>;
  /** The filters that this list has and others lack. */
  ownFilter?: ReactNode;
  firstTile?: ReactNode;
  /** Stands opposite the count of results. */
  listAction?: ReactNode;
  /** Shown when there are no assets at all, whatever the filters. */
  empty: ReactNode;
  renderCard: (asset: Asset) => ReactNode;
}

export function AssetBrowser({ ownFilter, ...results }: AssetBrowserProps): ReactElement {
  const { filters, change } = results.state;
  const [showsFilters, setShowsFilters] = useState(false);
  const filterCount = countFilters(filters);
  const isDescending = filters.sortOrder === 'desc';

  return (
    <div className="grid grid-cols-1 gap-x-10 gap-y-5 lg:grid-cols-[12.5rem_minmax(0,1fr)] lg:grid-rows-[auto_1fr]">
      <div className="flex flex-wrap gap-2 lg:col-start-2">
        <SearchField
          label="Search assets"
          placeholder="Search titles, tags and more"
          value={filters.search}
          onSearch={(search) => change({ search })}
          className="grow basis-full sm:basis-0"
        />
        <Button
          icon={SlidersHorizontal}
          aria-expanded={showsFilters}
          onPress={() => setShowsFilters(!showsFilters)}
          className="max-sm:[&_svg]:hidden lg:hidden"
        >
          Filters{filterCount > 0 && ` (${filterCount})`}
        </Button>
        <Select
          label="Sort by"
          hideLabel
          options={sortOptions}
          value={filters.sortField}
          onChange={(sortField) => change({ sortField })}
          className="flex-1 sm:w-44 sm:flex-none [&>button]:rounded-full [&>button]:pl-4"
        />
        <IconButton
          variant="secondary"
          icon={isDescending ? ArrowDownWideNarrow : ArrowUpNarrowWide}
          label={isDescending ? 'Descending. Switch to ascending' : 'Ascending. Switch to descending'}
          onPress={() => change({ sortOrder: isDescending ? 'asc' : 'desc' })}
        />
      </div>
      <section
        aria-label="Filters"
        className={clsx(
          'flex flex-col gap-6 max-lg:rounded-card max-lg:border max-lg:bg-surface max-lg:p-4 lg:row-span-2 lg:row-start-1',
          !showsFilters && 'max-lg:hidden',
        )}
      >
        {ownFilter}
        <CatalogueFilters filters={filters} change={change} />
      </section>
      <ResultsRegion isStale={results.query.isPlaceholderData}>
        <Results {...results} />
      </ResultsRegion>
    </div>
  );
}

function Results({
  state,
  query,
  firstTile,
  listAction,
  empty,
  renderCard,
}: Omit<AssetBrowserProps, 'ownFilter'>): ReactElement {
  const { filters, change } = state;
  const isNarrowed = filters.search !== '' || countFilters(filters) > 0 || filters.page > 1 || filters.after;
  const noMatch = (
    <EmptyState
      icon={SearchX}
      title="No assets found"
      action={<Button onPress={() => change({ ...NO_FILTERS, search: '' })}>Clear search and filters</Button>}
    >
      Try fewer words, or take a filter off.
    </EmptyState>
  );

  return (
    <QueryState
      query={query}
      errorTitle="Error loading assets"
      skeleton={
        <div className="pt-8">
          <AssetGridSkeleton count={6} />
        </div>
      }
    >
      {(list) => {
        const { results, hits, hitsCapped } = list;
        if (results.length === 0) return isNarrowed ? noMatch : empty;
        return (
          <>
            <div className="-mt-2 mb-2 flex h-8 items-center justify-between gap-3">
              <p role="status" className="shrink-0 text-muted">
                {hitsCapped ? `More than ${formatNumber(hits)} assets` : formatCount(hits, 'asset')}
              </p>
              {listAction}
            </div>
            <AssetGrid>
              {firstTile}
              {results.map((asset) => (
                <Fragment key={asset.id}>{renderCard(asset)}</Fragment>
              ))}
            </AssetGrid>
            <ResultPages state={state} list={list} />
          </>
        );
      }}
    </QueryState>
  );
}
