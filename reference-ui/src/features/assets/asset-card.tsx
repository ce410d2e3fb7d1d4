import type { Asset } from '@licet/sdk';
import { Layers } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router';
import { useFlags } from '../../lib/flags';
import { AssetArtwork, assetTypeIcons } from '../../ui/asset-artwork';
import { Avatar } from '../../ui/avatar';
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
      {property && (
        <div className="pointer-events-none absolute inset-x-0 top-0 flex aspect-4/3 items-end p-3">
          <p className="flex min-w-0 items-center gap-1.5 rounded-full bg-surface px-2.5 py-1 text-xs font-medium">
            <Layers role="img" aria-label="Property" className="size-3.5 text-muted" />
            <span className="truncate">{property.name}</span>
          </p>
        </div>
      )}
      <div className="mt-3 flex items-center justify-between gap-3">
        <h3 className="truncate font-display text-base font-semibold">
          <Link
            to={`/assets/${asset.id}`}
            className="after:absolute after:inset-0 after:rounded-card after:outline-offset-4 after:outline-accent focus-visible:outline-0 focus-visible:after:outline-2"
          >
            {asset.title}
          </Link>
        </h3>
        <span className="flex shrink-0 items-center gap-1.5 text-xs text-muted">
          <TypeIcon role="img" aria-label={asset.type} className="size-3.5" />
          <RelativeTime value={asset.createdAt} />
        </span>
      </div>
      <p className="truncate text-muted">{shorten(asset.description)}</p>
      <div className="mt-auto flex h-10 items-end gap-1">
        <span className="flex h-8 min-w-0 items-center gap-2">
          <Avatar name={asset.owner.displayName} logoUrl={asset.owner.logoUrl} size="sm" />
          <span className="truncate font-medium">{asset.owner.displayName}</span>
          <TraceMark blockchain={asset.blockchain} />
        </span>
        {action && <div className="relative ml-auto flex">{action}</div>}
      </div>
      {corner && <div className="absolute top-3 right-3">{corner}</div>}
    </article>
  );
}

function shorten(text: string): string {
  const characters = Array.from(text);
  return characters.length > DESCRIPTION_LENGTH
    ? `${characters.slice(0, DESCRIPTION_LENGTH).join('').trimEnd()}…`
    : text;
}
