import type { AssetRow } from '../../platform/database/tables/assets';

/** As `listedAssets` decides it in SQL. */
export function isListed(asset: AssetRow): boolean {
  return asset.visibility === 'Public' && isOfferable(asset);
}

export function isOfferable(asset: AssetRow): boolean {
  return asset.status === 'Published' && asset.archived_at === null && asset.suspended_at === null;
}
