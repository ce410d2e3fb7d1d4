import type { AssetList } from '@licet/sdk';
import type { UseQueryResult } from '@tanstack/react-query';
import { SearchX } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { AssetGrid, AssetGridSkeleton } from '../features/assets/asset-grid';
import { useUrlPager, whilePaging, type Pager } from '../lib/use-pager';
import { useUrlState } from '../lib/url-state';
import { Button } from '../ui/button';
import { Pagination } from '../ui/pagination';
import { ResultsRegion } from '../ui/results-region';
import { EmptyState, QueryState } from '../ui/states';
import { MarketplaceCard } from './marketplace-card';

const PAGE_SIZE = 12;

interface AssetListingProps {
  useList: (params: Pager['slice'], options: typeof whilePaging) => UseQueryResult<AssetList, unknown>;
  empty: ReactNode;
}

/** The pages of a list whose order the server decides. */
export function AssetListing({ useList, empty }: AssetListingProps): ReactElement {
  const [, change] = useUrlState();
  const pager = useUrlPager(PAGE_SIZE);
  const assets = useList(pager.slice, whilePaging);
  const pastTheEnd = (
    <EmptyState
      icon={SearchX}
      title="The list ends before this page"
      action={<Button onPress={() => change({})}>Go to the first page</Button>}
    />
  );

  return (
    <ResultsRegion isStale={assets.isPlaceholderData}>
      <QueryState query={assets} errorTitle="Error loading assets" skeleton={<AssetGridSkeleton count={6} />}>
        {({ results, ...list }) => {
          if (results.length === 0) return list.hits > 0 ? pastTheEnd : empty;
          return (
            <>
              <AssetGrid>
                {results.map((asset) => (
                  <MarketplaceCard key={asset.id} asset={asset} />
                ))}
              </AssetGrid>
              <Pagination {...pager.over(list)} />
            </>
          );
        }}
      </QueryState>
    </ResultsRegion>
  );
}
