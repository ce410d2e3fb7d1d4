import type { Asset, Project } from '@licet/sdk';
import type { ReactElement } from 'react';
import { AssetCard } from '../features/assets/asset-card';
import { LikeButton } from '../features/discovery/like-button';
import { AddToProjectButton } from '../features/projects/add-to-project';
import { useFlags } from '../lib/flags';
import { Badge } from '../ui/badge';

/** With a `project`, the card adds to that one. */
export function MarketplaceCard({ asset, project }: { asset: Asset; project?: Project }): ReactElement {
  const isAdded = project?.assets.some(({ assetId }) => assetId === asset.id);
  const canLicense = useFlags()?.feature_projects && asset.allowedActions.includes('license');
  const canAdd = canLicense && !isAdded && (project?.allowedActions.includes('addAsset') ?? true);
  return (
    <AssetCard
      asset={asset}
      badge={isAdded && <Badge tone="success">Added</Badge>}
      corner={<LikeButton asset={asset} size="sm" />}
      action={canAdd && <AddToProjectButton asset={asset} project={project} compact />}
    />
  );
}
