// Whether a copy is authorized, and why. Pure, and never stored: a license can end at any moment.
import type { Schema } from '../../platform/api';
import type { LicenseLocationRow } from '../../platform/database/tables/locations';
import { entitlementTo } from '../licenses/entitlement';
import type { Holding } from '../licenses/holdings';
import { liesWithin, placeOf } from '../locations/address';

type Reason = Exclude<Schema<'FindingVerdictReason'>, 'overridden'>;

type Location = Pick<LicenseLocationRow, 'url' | 'status'> & { host: string | undefined };

/** An asset on a license, with the places that its licensee declared. */
export interface Ground extends Holding {
  licensee_id: string;
  project_id: string;
  project_name: string;
  use_case: string;
  locations: Location[];
}

export interface Judgement {
  reason: Reason;
  /** The license whose licensee declared the place. */
  cover?: { ground: Ground; location: Location };
}

const BY_LOCATION: Record<Location['status'], Reason> = {
  Accepted: 'authorized',
  Proposed: 'location-not-accepted',
  Declined: 'location-not-accepted',
  Withdrawn: 'location-withdrawn',
};

const BY_ENTITLEMENT: Partial<Record<Schema<'EntitlementReason'>, Reason>> = {
  'license-tentative': 'license-tentative',
  'license-revoked': 'license-revoked',
  'license-cancelled': 'license-cancelled',
  'license-expired': 'license-expired',
  'asset-revoked': 'asset-revoked',
  'asset-suspended': 'asset-suspended',
};

/** Where several licenses name one place, the one that is nearest to authorizing it explains the verdict. */
const NEAREST_FIRST: Reason[] = [
  'authorized',
  'location-not-accepted',
  'license-tentative',
  'location-withdrawn',
  'asset-not-approved',
];

export function isInProduction(ground: Ground, now: number): boolean {
  return entitlementTo(ground, ground, now).level === 'production';
}

/** `grounds` are those of one asset, the newest license first. */
export function judge(url: string | null, grounds: Ground[], now: number): Judgement {
  const host = url && grounds.length > 0 && placeOf(url)?.host;
  const covering = grounds.flatMap((ground) =>
    ground.locations
      .filter((location) => url && location.host === host && liesWithin(url, location.url))
      .map((location) => ({ reason: reasonOf(ground, location, now), cover: { ground, location } })),
  );
  const rank = ({ reason }: Judgement): number => [...NEAREST_FIRST, reason].indexOf(reason);
  const [nearest] = covering.sort((a, b) => rank(a) - rank(b));
  if (nearest) return nearest;
  return { reason: grounds.some((ground) => isInProduction(ground, now)) ? 'location-not-declared' : 'not-licensed' };
}

function reasonOf(ground: Ground, location: Location, now: number): Reason {
  const { level, reason } = entitlementTo(ground, ground, now);
  return level === 'production' ? BY_LOCATION[location.status] : (BY_ENTITLEMENT[reason] ?? 'asset-not-approved');
}

export function explain({ reason, cover }: Judgement, asset: string, licensee: string): string {
  const { ground, location } = cover ?? {};
  const license = `${licensee}’s license for ${ground?.project_name ?? ''}`;
  const declared = `${licensee} declared ${location?.url ?? ''}`;
  const sentences: Record<Reason, string> = {
    authorized: `${license} covers ${asset} for ${ground?.use_case ?? ''}, and you accepted ${location?.url ?? ''}.`,
    'not-licensed': `No Active license covers ${asset}.`,
    'location-not-declared': `${asset} is licensed, but none of its licensees has declared this place.`,
    'location-not-accepted':
      location?.status === 'Declined'
        ? `${declared}, and you declined it.`
        : `${declared}, and it waits for your answer.`,
    'location-withdrawn': `${declared}, but that was withdrawn.`,
    'license-tentative': `${license} allows only evaluation until its build is approved.`,
    'license-revoked': `${license} was revoked.`,
    'license-cancelled': `${license} was cancelled.`,
    'license-expired': `${license} has expired.`,
    'asset-not-approved': `${asset} is not approved on ${license}.`,
    'asset-revoked': `${asset} was revoked from ${license}.`,
    'asset-suspended': `The operator has suspended ${asset}, which stops every license to it.`,
    'asset-moved': `${asset} has moved to another account, whose licenses you cannot see here.`,
  };
  return sentences[reason];
}
