import { BadgeCheck, Store } from 'lucide-react';
import type { ReactElement } from 'react';
import { AssetBrowser } from '../features/assets/asset-browser';
import { AssetCard } from '../features/assets/asset-card';
import { useAssetFilters } from '../features/assets/use-asset-filters';
import { useLicensedAssets } from '../lib/use-licensed-assets';
import { LinkButton } from '../ui/button';
import { EmptyState } from '../ui/states';

const PAGE_SIZE = 8;

export function LicensedListing(): ReactElement {
  const state = useAssetFilters(PAGE_SIZE);
  const assets = useLicensedAssets(state.params);
  const browse = (
    <LinkButton to="/assets/list" variant="primary" icon={Store}>
      Browse the marketplace
    </LinkButton>
  );

  return (
    <AssetBrowser
      state={state}
      query={assets}
      renderCard={(asset) => <AssetCard asset={asset} />}
      empty={
        <EmptyState icon={BadgeCheck} title="No assets found" action={browse}>
          The assets that your projects license appear here.
        </EmptyState>
      }
    />
  );
}
