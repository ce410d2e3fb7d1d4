import { groupBy, present } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { DownloadItem, PreparedDownloadRow } from '../../platform/database/tables/downloads';
import type { FrozenAsset, LicenseAssetRow } from '../../platform/database/tables/licenses';
import { Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';
import { notEntitled } from '../licenses/entitled-files';
import { entitlementTo } from '../licenses/entitlement';
import { type Holding, HOLDING_COLUMNS, holdings } from '../licenses/holdings';

type Asking = Pick<Services, 'db' | 'clock'>;
type Held = Holding & Pick<LicenseAssetRow, 'frozen' | 'asset_version'>;

export interface EntitledAsset extends DownloadItem {
  frozen: FrozenAsset;
}

/** For a new download. A project may hold an asset on several licenses, of which at most one is live. */
export async function chooseAssets(context: Asking, projectId: string, assetIds: string[]): Promise<EntitledAsset[]> {
  const held = await heldBy(context, projectId, assetIds);
  const now = context.clock.now();
  return assetIds.map((id) => {
    const candidates = held.get(id);
    if (!candidates) throw new Problem('not-found', `The asset ${id} was not found in this project.`);
    const live = candidates.find((holding) => entitlementTo(holding, holding, now).level !== 'none');
    return entitled(live ?? present(candidates[0], 'holding'), now);
  });
}

/** Refuses unless every asset is still entitled, under the same license and in the same version. */
export async function assetsOf(context: Asking, download: PreparedDownloadRow): Promise<EntitledAsset[]> {
  const items = fromJson(download.items);
  const assetIds = items.map(({ assetId }) => assetId);
  const held = await heldBy(context, download.project_id, assetIds);
  return items.map(({ licenseId, assetId, version }) => {
    const holding = held.get(assetId)?.find((each) => each.license_id === licenseId && each.asset_version === version);
    if (holding) return entitled(holding, context.clock.now());
    throw new Problem(
      'not-entitled',
      'An asset in this download was removed from its license, or has changed version.',
    );
  });
}

/** By asset, with the newest license first. */
async function heldBy({ db }: Asking, projectId: string, assetIds: string[]): Promise<Map<string, Held[]>> {
  const held = await holdings(db)
    .where('licenses.project_id', projectId)
    .whereIn('license_assets.asset_id', assetIds)
    .orderBy('licenses.created_at', 'desc')
    .select<Held[]>(...HOLDING_COLUMNS, 'license_assets.frozen', 'license_assets.asset_version');
  return groupBy(held, (holding) => holding.asset_id);
}

function entitled(holding: Held, now: number): EntitledAsset {
  const frozen = fromJson(holding.frozen);
  const { level, reason } = entitlementTo(holding, holding, now);
  if (level === 'none') throw notEntitled(`"${frozen.title}"`, reason);
  return { licenseId: holding.license_id, assetId: holding.asset_id, version: holding.asset_version, frozen };
}
