import type { AssetType, Previews } from '@licet/sdk';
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

interface AssetArtworkProps {
  type: AssetType;
  previews: Previews;
  /** "sm" for thumbnails in rows, "lg" for cards. */
  size?: 'sm' | 'md' | 'lg';
  className?: string;
}

/** An asset's preview, cropped as its owner chose. Decorative: put the title beside it. */
export function AssetArtwork({ type, previews, size = 'lg', className }: AssetArtworkProps): ReactElement {
  return (
    <Artwork
      alt=""
      src={previews[size]}
      alignment={previews.alignment}
      icon={assetTypeIcons[type]}
      className={className}
    />
  );
}
