import type { AssetRow } from '../../platform/database/tables/assets';
import type { Change } from '../../platform/transaction';
import { followAssetChange } from '../derivatives/announce';
import { indexAsset } from '../marketplace/search-index';

/** The one way a locked asset changes, so that the search index can never lag behind its row. */
export async function saveAsset(
  change: Change<unknown>,
  current: AssetRow,
  changes: Partial<AssetRow>,
): Promise<AssetRow> {
  const asset = { ...current, updated_at: change.now, ...changes };
  await change.db('assets').where({ id: asset.id }).update(asset);
  await indexAsset(change, asset);
  await followAssetChange(change, current, asset);
  return asset;
}
