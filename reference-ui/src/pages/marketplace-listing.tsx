import type { Project } from '@licet/sdk';
import { useGetConfiguration, useSearchAssets } from '@licet/sdk/react';
import { keepPreviousData } from '@tanstack/react-query';
import { Store } from 'lucide-react';
import type { ReactElement } from 'react';
import { AssetBrowser } from '../features/assets/asset-browser';
import { OwnerFilter, PropertyFilter } from '../features/assets/filter-panel';
import { useAssetFilters } from '../features/assets/use-asset-filters';
import { FollowOwner } from '../features/discovery/follow-button';
import { EmptyState } from '../ui/states';
import { MarketplaceCard } from './marketplace-card';

const PAGE_SIZE = 12;

interface MarketplaceListingProps {
  /** The id of the one property to show, which leaves no owner or property to choose. */
  property?: string;
  /** Shows what this project could license, and adds to it. */
  project?: Project;
}

export function MarketplaceListing({ property, project }: MarketplaceListingProps): ReactElement {
  const configuration = useGetConfiguration();
  const defaultOwner = property ? undefined : (configuration.data?.flags.default_ip_owner ?? undefined);
  const state = useAssetFilters(PAGE_SIZE, defaultOwner);
  const scope = property ? { property, propertyNames: undefined } : { owner: state.filters.owner };
  const assets = useSearchAssets(
    { ...state.params, ...scope, project: project?.id },
    { query: { enabled: configuration.isFetched, placeholderData: keepPreviousData } },
  );

  return (
    <AssetBrowser
      state={state}
      query={assets}
      ownFilter={
        !property && (
          <>
            <OwnerFilter {...state} />
            <PropertyFilter {...state} owner={state.filters.owner} />
          </>
        )
      }
      listAction={!property && state.filters.owner && <FollowOwner id={state.filters.owner} />}
      renderCard={(asset) => <MarketplaceCard asset={asset} project={project} />}
      empty={
        <EmptyState icon={Store} title="No assets found">
          Assets appear here when their owners make them Public{project && ` for ${project.useCase}`}.
        </EmptyState>
      }
    />
  );
}
