import type { Schema } from '../../platform/api';
import type { AccountName } from './accounts';
import { ARTIST_ASSETS } from './artist-assets';
import type { Listing } from './listing';
import { STUDIO_ASSETS } from './studio-assets';
import type { Trade } from './trade';

export type Licensor = Extract<AccountName, 'studio' | 'artist'>;

export type Step = { day: number } & (
  | { link: Schema<'LinkType'>; name: string }
  | { contractWith: Licensor }
  | { approve: Schema<'Phase'>; by: Licensor; comment?: string }
  | { deny: Schema<'Phase'>; by: Licensor; comment: string }
  | { traceKey: Schema<'TraceEnvironment'>; name: string }
  | { replaceLaunchKey: string }
  | { scheduleWith: Licensor; terms: Schema<'LicenseTermsInput'>; comment: string; byLicensor?: true }
  | { amendWith: Licensor; terms: Schema<'LicenseTermsInput'>; comment: string; accepted?: true }
  | { writeTo: Licensor; comment: string }
  | { publishAt: string; under: Licensor; note?: string; accepted?: true }
  | { cancelWith: Licensor; reason: string }
  | { putAway: Schema<'ProjectStatus'> }
  | { revokedBy: Licensor; reason: string }
);

/** A project, and what its parties have done so far. */
export interface Story {
  slug: string;
  name: string;
  description: string;
  useCase: string;
  creator: AccountName;
  daysAgo: number;
  /** No exclusive asset belongs here: a grant of it would shut newcomers out. */
  assets: { studio?: (keyof typeof STUDIO_ASSETS)[]; artist?: (keyof typeof ARTIST_ASSETS)[] };
  steps: Step[];
  launch?: Trade;
}

export function listingsOf({ assets }: Story): [Licensor, Listing[]][] {
  const listings: [Licensor, Listing[]][] = [
    ['studio', assets.studio?.map((name) => STUDIO_ASSETS[name]) ?? []],
    ['artist', assets.artist?.map((name) => ARTIST_ASSETS[name]) ?? []],
  ];
  return listings.filter(([, wanted]) => wanted.length > 0);
}
