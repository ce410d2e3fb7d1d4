import { liveLicenses } from '../../access/visibility';
import { isoDate } from '../../platform/clock';
import { fromJson } from '../../platform/database/json';
import type { LicenseAssetRow } from '../../platform/database/tables/licenses';
import { Problem } from '../../platform/problems';
import type { Change } from '../../platform/transaction';
import { lockAssets } from '../assets/load';
import type { Deal } from './deal';
import { scopesConflict } from './grants';
import { holdings } from './holdings';

interface Grant extends Pick<LicenseAssetRow, 'asset_id' | 'frozen'> {
  term_starts_at: number;
  expires_at: number;
}

/** Refuses to grant `assets` from now on where that would meet a running grant and either is exclusive. */
export async function assertAvailable(change: Change<unknown>, deal: Deal, assets: LicenseAssetRow[]): Promise<void> {
  const assetIds = assets.map((asset) => asset.asset_id);
  // Two approvals can race for one exclusive asset, so the check holds the asset rows.
  await lockAssets(change, assetIds);
  const grants = await holdings(change.db)
    .join('projects', 'projects.id', 'licenses.project_id')
    .whereIn('license_assets.asset_id', assetIds)
    .where({ 'license_assets.status': 'Approved', 'projects.use_case': deal.project.use_case })
    .whereNot('licenses.id', deal.license.id)
    .whereNotNull('licenses.term_starts_at')
    .where(liveLicenses(change.now))
    .select<Grant[]>(
      'license_assets.asset_id',
      'license_assets.frozen',
      'licenses.term_starts_at',
      'licenses.expires_at',
    );

  for (const asset of assets) {
    const { title, terms } = fromJson(asset.frozen);
    const rival = grants.find(
      (grant) => grant.asset_id === asset.asset_id && scopesConflict(terms, fromJson(grant.frozen).terms),
    );
    if (!rival) continue;
    throw new Problem(
      'exclusivity-conflict',
      `"${title}" is already granted for ${deal.project.use_case} from ${isoDate(rival.term_starts_at)} to ${isoDate(rival.expires_at)}, and one of the two grants is exclusive.`,
    );
  }
}
