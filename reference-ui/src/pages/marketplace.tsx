import { useGetConfiguration, useSearchAssets } from '@licet/sdk/react';
import { keepPreviousData } from '@tanstack/react-query';
import { Store } from 'lucide-react';
import type { ReactElement } from 'react';
import { AssetBrowser } from '../features/assets/asset-browser';
import { OwnerFilter } from '../features/assets/filter-panel';
import { useAssetFilters } from '../features/assets/use-asset-filters';
import { PageHeader } from '../ui/page-header';
import { EmptyState } from '../ui/states';
import { MarketplaceCard } from './marketplace-card';

const PAGE_SIZE = 12;

export default function MarketplacePage(): ReactElement {
  const configuration = useGetConfiguration();
  const state = useAssetFilters(PAGE_SIZE, configuration.data?.flags.default_ip_owner ?? undefined);
  const assets = useSearchAssets(
    { ...state.params, owner: state.filters.owner },
    { query: { enabled: configuration.isFetched, placeholderData: keepPreviousData } },
  );

  return (
    <>
      <PageHeader title="Marketplace" description="Work that its owners have opened for licensing." />
      <AssetBrowser
        state={state}
        query={assets}
        ownFilter={<OwnerFilter {...state} />}
        renderCard={(asset) => <MarketplaceCard asset={asset} />}
        empty={
          <EmptyState icon={Store} title="No assets found">
            Assets appear here when their owners make them Public.
          </EmptyState>
        }
      />
    </>
  );
}
