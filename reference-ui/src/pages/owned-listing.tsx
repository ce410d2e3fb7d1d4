import { useSearchOwnedAssets } from '@licet/sdk/react';
import { keepPreviousData } from '@tanstack/react-query';
import { Images, Plus } from 'lucide-react';
import type { ReactElement } from 'react';
import { AddAssetTile } from '../features/assets/add-asset-tile';
import { AssetBrowser } from '../features/assets/asset-browser';
import { AssetCard } from '../features/assets/asset-card';
import { AssetStateBadge } from '../features/assets/asset-status';
import { ArchivedFilter, PropertyFilter, VisibilityFilter } from '../features/assets/filter-panel';
import { pollInterval } from '../features/assets/processing';
import { useAssetFilters } from '../features/assets/use-asset-filters';
import { SelectionBar } from '../features/asset-form/bulk/selection-bar';
import { Selectable, SelectPage } from '../features/asset-form/bulk/selection-boxes';
import { useSelection } from '../features/asset-form/bulk/use-selection';
import { OfferButton } from '../features/licenses/offers/offer-button';
import { useCurrentUser, usePermission } from '../lib/session';
import { BulkUploadHint } from '../ui/bulk-upload-hint';
import { LinkButton } from '../ui/button';
import { EmptyState } from '../ui/states';

/** With the tile for adding one, a page fills the grid. */
const PAGE_SIZE = 11;

export function OwnedListing(): ReactElement {
  const { account } = useCurrentUser();
  const canAdd = usePermission('assets:write');
  const state = useAssetFilters(PAGE_SIZE);
  const selection = useSelection();
  const assets = useSearchOwnedAssets(
    { ...state.params, visibility: state.filters.visibility, archived: state.filters.archived },
    {
      query: {
        placeholderData: keepPreviousData,
        refetchInterval: (query) => pollInterval(query.state.data?.results ?? []),
      },
    },
  );
  const addButton = canAdd && (
    <LinkButton to="/assets/add" variant="primary" icon={Plus}>
      Add your first asset
    </LinkButton>
  );

  return (
    <>
      <AssetBrowser
        state={state}
        query={assets}
        ownFilter={
          <>
            <VisibilityFilter {...state} />
            <PropertyFilter {...state} owner={account.id} />
            <ArchivedFilter {...state} />
          </>
        }
        firstTile={canAdd && !state.filters.archived && <AddAssetTile />}
        listAction={canAdd && <SelectPage assets={assets.data?.results ?? []} selection={selection} />}
        renderCard={(asset) => {
          const card = <AssetCard asset={asset} badge={<AssetStateBadge asset={asset} />} />;
          return canAdd ? (
            <Selectable asset={asset} selection={selection}>
              {card}
            </Selectable>
          ) : (
            card
          );
        }}
        empty={
          <EmptyState icon={Images} title="No assets found" action={addButton}>
            Upload your work and set its terms. It stays Private until you say otherwise.
            {canAdd && (
              <div className="mt-3">
                <BulkUploadHint />
              </div>
            )}
          </EmptyState>
        }
      />
      <SelectionBar selection={selection}>
        <OfferButton assets={selection.assets} size="sm" />
      </SelectionBar>
    </>
  );
}
