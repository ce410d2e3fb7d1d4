import type { DealSummary, GrantedAsset } from '@licet/sdk';
import { formatDate } from '../../lib/dates';
import { describeScope, scheduleDifferences, type Difference } from './schedule-facts';

const ABSENT = 'Not licensed';

/** The scope is left out where the other side of the comparison has the same. */
function describeGrant(asset: GrantedAsset | undefined, other: GrantedAsset | undefined): string {
  if (!asset) return ABSENT;
  const version = `Version ${asset.assetVersion}`;
  return other && reachOf(other) === reachOf(asset) ? version : `${version} · ${reachOf(asset)}`;
}

function reachOf(asset: GrantedAsset): string {
  const { exclusivity, platforms, territories } = describeScope(asset.scope);
  return [exclusivity, platforms, territories].join(' · ');
}

/** The assets that come with terms of their own: new ones, and new versions. */
export function joiningAssets(before: DealSummary, after: DealSummary): GrantedAsset[] {
  const held = new Map(before.assets.map(({ assetId, assetVersion }) => [assetId, assetVersion]));
  return after.assets.filter(({ assetId, assetVersion }) => held.get(assetId) !== assetVersion);
}

export function dealDifferences(before: DealSummary, after: DealSummary): Difference[] {
  const grantIn = ({ assets }: DealSummary, id: string): GrantedAsset | undefined =>
    assets.find(({ assetId }) => assetId === id);
  const leaving = before.assets.filter(({ assetId }) => !grantIn(after, assetId));
  const assets = [...joiningAssets(before, after), ...leaving].map(({ assetId, title }) => ({
    label: title,
    before: describeGrant(grantIn(before, assetId), grantIn(after, assetId)),
    after: describeGrant(grantIn(after, assetId), grantIn(before, assetId)),
  }));
  const endOf = ({ expiresAt }: DealSummary): string => (expiresAt ? formatDate(expiresAt) : 'Counted from acceptance');
  const end = { label: 'Expires', before: endOf(before), after: endOf(after) };
  return [...assets, ...scheduleDifferences(before.terms, after.terms), ...(end.before === end.after ? [] : [end])];
}
