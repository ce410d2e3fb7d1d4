import type { AssetType, Previews } from '@licet/sdk';
import { clsx } from 'clsx';
import { AudioLines, Box, Clapperboard, Database, Gem, Image, PersonStanding, type LucideIcon } from 'lucide-react';
import type { ReactElement } from 'react';
import { Artwork } from './artwork';

export const assetTypeIcons: Record<AssetType, LucideIcon> = {
  Image,
  Audio: AudioLines,
  Video: Clapperboard,
  Model: Box,
  Character: PersonStanding,
  Item: Gem,
  Dataset: Database,
};

const tints: Record<AssetType, string> = {
  Image: 'bg-sunken text-muted',
  Audio: 'bg-accent-soft text-accent',
  Video: 'bg-accent-soft text-accent',
  Model: 'bg-warning-soft text-warning',
  Character: 'bg-warning-soft text-warning',
  Item: 'bg-warning-soft text-warning',
  Dataset: 'bg-success-soft text-success',
};

/** Stands for an asset that has no picture. A thumbnail has room for the icon only. */
export function TypePlaceholder({
  type,
  className = 'aspect-4/3 rounded-card',
}: Pick<AssetArtworkProps, 'type' | 'className'>): ReactElement {
  const Icon = assetTypeIcons[type];
  return (
    <div aria-hidden className={clsx('@container relative shrink-0 overflow-hidden', tints[type], className)}>
      <div className="absolute inset-0 hidden bg-[radial-gradient(currentColor_1px,transparent_1px)] bg-size-[18px_18px] bg-center opacity-20 @[10rem]:block" />
      <div className="absolute inset-0 flex flex-col items-center justify-center gap-2">
        <Icon strokeWidth={1.25} className="size-2/5 max-h-16 max-w-16" />
        <span className="hidden font-display text-base font-semibold @[10rem]:block">{type}</span>
      </div>
    </div>
  );
}

interface AssetArtworkProps {
  type: AssetType;
  previews: Previews;
  /** "sm" for thumbnails in rows, "lg" for cards. */
  size?: 'sm' | 'md' | 'lg';
  className?: string;
}

/** An asset's preview, cropped as its owner chose. Decorative: put the title beside it. */
export function AssetArtwork({ type, previews, size = 'lg', className }: AssetArtworkProps): ReactElement {
  if (!previews[size]) return <TypePlaceholder type={type} className={className} />;
  return <Artwork alt="" src={previews[size]} alignment={previews.alignment} className={className} />;
}
