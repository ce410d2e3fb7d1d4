import { liveLicenses } from '../../access/visibility';
import { isoDate } from '../../platform/clock';
import { groupBy } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { fromJson } from '../../platform/database/json';
import type { HoldRow } from '../../platform/database/tables/grants';
import type { LicenseAssetRow, LicenseRow } from '../../platform/database/tables/licenses';
import { Problem } from '../../platform/problems';
import { fold } from '../../platform/text';
import type { Change } from '../../platform/transaction';
import { lockAssets } from '../assets/load';
import { datesOf, type Grant, grantsConflict, periodOf } from './grants';
import { holdings } from './holdings';
import { reservedUntil, scopeOf } from './schedule';

type Granted = Pick<LicenseAssetRow, 'license_id' | 'asset_id' | 'frozen'>;
type Granting = Pick<LicenseRow, 'use_case' | 'negotiated' | 'expires_at' | 'renewed_at'>;

/** Refuses to grant `assets` from now on. `license` is as the step would leave it. */
export function assertAvailable(
  change: Change<unknown>,
  license: LicenseRow,
  assets: LicenseAssetRow[],
): Promise<void> {
  return assertNoConflict(
    change,
    assets.map((asset) => ({ ...grantOfLicense(license, asset, change.now), title: fromJson(asset.frozen).title })),
  );
}

/** The refusal names the asset and the dates, and never who holds the other grant or whether it is a hold. */
export async function assertNoConflict(change: Change<unknown>, wanted: (Grant & { title: string })[]): Promise<void> {
  const assetIds = wanted.map(({ assetId }) => assetId);
  // Two steps can race for one exclusive asset, so the check holds the asset rows.
  await lockAssets(change, assetIds);
  const grantsOf = groupBy(await loadGrants(change.db, assetIds, change.now), ({ assetId }) => assetId);

  for (const grant of wanted) {
    const rival = grantsOf
      .get(grant.assetId)
      ?.find((other) => other.sourceId !== grant.sourceId && grantsConflict(grant, other));
    if (!rival) continue;
    const { startsOn, endsOn } = datesOf(rival);
    const uses = new Intl.ListFormat('en').format(sharedUseCases(grant, rival)) || 'every use';
    throw new Problem(
      'exclusivity-conflict',
      `"${grant.title}" is already granted for ${uses} from ${startsOn} ${endsOn ? `to ${endsOn}` : 'with no end'}, and one of the two grants is exclusive.`,
    );
  }
}

/** The grants that have not ended: licenses from contract approval on, and holds. The earliest first. */
export async function loadGrants(db: Queryable, assetIds: string[], now: number): Promise<Grant[]> {
  const licensed = await holdings(db)
    .whereIn('license_assets.asset_id', assetIds)
    .where('license_assets.status', 'Approved')
    .whereNotNull('licenses.term_starts_at')
    .where(liveLicenses(now))
    .select<(Granted & Granting & { term_starts_at: number })[]>(
      'license_assets.license_id',
      'license_assets.asset_id',
      'license_assets.frozen',
      'licenses.use_case',
      'licenses.negotiated',
      'licenses.term_starts_at',
      'licenses.expires_at',
      'licenses.renewed_at',
    );
  const holds = await loadRunningHolds(db, assetIds, now);
  const grants = [...licensed.map((row) => grantOfLicense(row, row, row.term_starts_at)), ...holds.map(grantOfHold)];
  return grants.sort((one, other) => one.from - other.from);
}

export function loadRunningHolds(db: Queryable, assetIds: string[], now: number): Promise<HoldRow[]> {
  return db('holds')
    .whereIn('asset_id', assetIds)
    .where((running) => void running.whereNull('ends_on').orWhere('ends_on', '>=', isoDate(now)));
}

export function grantOfHold(hold: HoldRow): Grant {
  return {
    sourceId: hold.id,
    assetId: hold.asset_id,
    useCases: fromJson(hold.use_cases),
    scope: fromJson(hold.scope),
    ...periodOf(hold.starts_on, hold.ends_on),
  };
}

function grantOfLicense(license: Granting, asset: Granted, from: number): Grant {
  return {
    sourceId: asset.license_id,
    assetId: asset.asset_id,
    useCases: [license.use_case],
    scope: scopeOf(license, asset),
    from,
    until: reservedUntil(license),
  };
}

function sharedUseCases({ useCases: ours }: Grant, { useCases: theirs }: Grant): string[] {
  if (ours.length === 0 || theirs.length === 0) return [...ours, ...theirs];
  return ours.filter((name) => theirs.some((their) => fold(their) === fold(name)));
}
