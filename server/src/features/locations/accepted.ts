import { groupBy, inBatches, unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import type { LicenseLocationRow } from '../../platform/database/tables/locations';

/** By license id, oldest first. A license without any has no entry. */
export async function loadAcceptedLocations(
  db: Queryable,
  licenseIds: readonly string[],
): Promise<Map<string, LicenseLocationRow[]>> {
  const rows: LicenseLocationRow[] = [];
  for (const batch of inBatches(unique(licenseIds), 500)) {
    const accepted = db('license_locations').whereIn('license_id', batch).where({ status: 'Accepted' });
    rows.push(...(await accepted.orderBy(['created_at', 'id'])));
  }
  return groupBy(rows, (row) => row.license_id);
}
