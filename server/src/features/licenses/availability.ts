import { liveLicenses } from '../../access/visibility';
import { isoDate } from '../../platform/clock';
import { fromJson } from '../../platform/database/json';
import type { LicenseAssetRow, LicenseRow } from '../../platform/database/tables/licenses';
import { Problem } from '../../platform/problems';
import type { Change } from '../../platform/transaction';
import { lockAssets } from '../assets/load';
import { scopesConflict } from './grants';
import { holdings } from './holdings';
import { reservedUntil, scopeOf } from './schedule';

interface Grant extends Pick<LicenseAssetRow, 'asset_id' | 'frozen'>, Pick<LicenseRow, 'negotiated' | 'expires_at'> {
  term_starts_at: number;
}

/**
 * Refuses to grant `assets` from now on where that would meet a running grant and either is exclusive. `license` is as
 * the step would leave it.
 */
export async function assertAvailable(
  change: Change<unknown>,
  license: LicenseRow,
  assets: LicenseAssetRow[],
): Promise<void> {
  const assetIds = assets.map((asset) => asset.asset_id);
  // Two approvals can race for one exclusive asset, so the check holds the asset rows.
  await lockAssets(change, assetIds);
  const grants = await holdings(change.db)
    .whereIn('license_assets.asset_id', assetIds)
    .where({ 'license_assets.status': 'Approved', 'licenses.use_case': license.use_case })
    .whereNot('licenses.id', license.id)
    .whereNotNull('licenses.term_starts_at')
    .where(liveLicenses(change.now))
    .select<Grant[]>(
      'license_assets.asset_id',
      'license_assets.frozen',
      'licenses.negotiated',
      'licenses.term_starts_at',
      'licenses.expires_at',
    );

  for (const asset of assets) {
    const scope = scopeOf(license, asset);
    const rival = grants.find(
      (grant) => grant.asset_id === asset.asset_id && scopesConflict(scope, scopeOf(grant, grant)),
    );
    if (!rival) continue;
    throw new Problem(
      'exclusivity-conflict',
      `"${fromJson(asset.frozen).title}" is already granted for ${license.use_case} from ${isoDate(rival.term_starts_at)} to ${isoDate(reservedUntil(rival))}, and one of the two grants is exclusive.`,
    );
  }
}
