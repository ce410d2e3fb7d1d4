import type { Asset } from '@licet/sdk';
import type { ReactElement } from 'react';
import { AssetCard } from '../features/assets/asset-card';
import { AddToProjectButton } from '../features/projects/add-to-project';
import { useFlags } from '../lib/flags';

export function MarketplaceCard({ asset }: { asset: Asset }): ReactElement {
  const canLicense = useFlags()?.feature_projects && asset.allowedActions.includes('license');
  return <AssetCard asset={asset} action={canLicense && <AddToProjectButton asset={asset} compact />} />;
}
