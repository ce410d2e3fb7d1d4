import type { License } from '@licet/sdk';
import { isLive } from '../../lib/live-license';

interface Offer {
  id: string;
  owner: { id: string };
  terms: { useCases: string[]; revenue: number };
}

export function fits(
  project: { useCase: string; owner: { id: string }; assets: { assetId: string }[] },
  asset: Offer,
): boolean {
  return (
    project.owner.id !== asset.owner.id &&
    asset.terms.useCases.includes(project.useCase) &&
    !project.assets.some(({ assetId }) => assetId === asset.id)
  );
}

type Share = Pick<License, 'status' | 'negotiated'> & { licensor: { id: string }; terms: { revenue: number } };

/** What a project owes in all, in percent, once it holds `added`. Each licensor has one share: its highest, unless one was negotiated. */
export function combinedShare(licenses: readonly Share[], added?: Offer): number {
  const shares = new Map(licenses.filter(isLive).map(({ licensor, terms }) => [licensor.id, terms.revenue]));
  const isFixed = licenses.some(
    (license) => isLive(license) && license.licensor.id === added?.owner.id && license.negotiated.includes('revenue'),
  );
  if (added && !isFixed) shares.set(added.owner.id, Math.max(added.terms.revenue, shares.get(added.owner.id) ?? 0));
  return [...shares.values()].reduce((hundredths, share) => hundredths + Math.round(share * 100), 0) / 100;
}
