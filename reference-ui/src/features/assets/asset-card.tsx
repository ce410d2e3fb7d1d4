import type { Asset } from '@licet/sdk';
import type { ReactElement, ReactNode } from 'react';
import { useFlags } from '../../lib/flags';
import { AssetArtwork, assetTypeIcons } from '../../ui/asset-artwork';
import { Avatar } from '../../ui/avatar';
import { CardLink } from '../../ui/card-link';
import { RelativeTime } from '../../ui/time';
import { TraceMark } from '../../ui/trace-id';

const DESCRIPTION_LENGTH = 60;

interface AssetCardProps {
  asset: Pick<
    Asset,
    'id' | 'type' | 'title' | 'description' | 'previews' | 'owner' | 'property' | 'createdAt' | 'blockchain'
  >;
  /** Lies on the artwork. */
  badge?: ReactNode;
  /** Lies on the artwork, opposite the badge. */
  corner?: ReactNode;
  action?: ReactNode;
}

export function AssetCard({ asset, badge, corner, action }: AssetCardProps): ReactElement {
  const property = useFlags()?.asset_properties && asset.property;
  const TypeIcon = assetTypeIcons[asset.type];
  return (
    <article aria-label={asset.title} className="group relative flex h-full flex-col">
      <AssetArtwork
        type={asset.type}
        previews={asset.previews}
        className="aspect-4/3 rounded-card group-hover:[&_img]:scale-103"
      />
      {badge && <div className="absolute top-3 left-3">{badge}</div>}
      <h3 className="mt-3 truncate font-display text-base font-semibold">
        <CardLink to={`/assets/${asset.id}`}>{asset.title}</CardLink>
      </h3>
      <p className="truncate text-muted">{shorten(asset.description)}</p>
      <div className="mt-auto flex items-center gap-2 pt-2">
        <div className="min-w-0 flex-1">
          <p className="flex h-6 items-center gap-2">
            <Avatar name={asset.owner.displayName} logoUrl={asset.owner.logoUrl} size="sm" />
            <span className="truncate font-medium">{asset.owner.displayName}</span>
            <TraceMark blockchain={asset.blockchain} />
          </p>
          <p className="mt-0.5 flex items-center gap-2 text-xs text-muted">
            <TypeIcon role="img" aria-label={asset.type} className="mx-0.75 size-3.5" />
            <span className="truncate">
              <RelativeTime value={asset.createdAt} />
              {property && ` · ${property.name}`}
            </span>
          </p>
        </div>
        {action && <div className="relative flex">{action}</div>}
      </div>
      {corner && <div className="absolute top-3 right-3">{corner}</div>}
    </article>
  );
}

function shorten(text: string): string {
  const characters = Array.from(text);
  return characters.length > DESCRIPTION_LENGTH
    ? `${characters
        .slice(0, DESCRIPTION_LENGTH)
        .join('')
        .replace(/[\s.,;:]+$/, '')}…`
    : text;
}
