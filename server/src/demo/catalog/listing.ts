import type { Schema } from '../../platform/api';
import type { Artwork } from '../artwork/canvas';

export interface Listing {
  title: string;
  description: string;
  labels: string[];
  artwork: Artwork;
  terms: Schema<'AssetTermsInput'>;
  /** When it was published. It must be before any project that uses it starts. */
  daysAgo: number;
  /** Public by default. */
  visibility?: Schema<'Visibility'>;
}

export function slugOf({ title }: Pick<Listing, 'title'>): string {
  return title.toLowerCase().replaceAll(' ', '-');
}

/** The same on every installation, so that links in docs and bug reports work. */
export function assetIdOf(listing: Pick<Listing, 'title'>): string {
  return `demo-${slugOf(listing)}`;
}
