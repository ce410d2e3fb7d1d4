import type { LicenseLocationRow } from '../../platform/database/tables/locations';
import type { Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { findLicense } from '../licenses/load';
import { presentLocation } from './present';

export const listLocations: Handler<'listLocations'> = async (request) => {
  const { db, path, query } = request;
  const license = await findLicense(request, path.id);
  const locations = db('license_locations').where({ license_id: license.id });
  if (query.status) locations.whereIn('status', query.status);
  const order = { table: 'license_locations', column: 'created_at', direction: 'desc', defaultCount: 100 } as const;
  const page = await readPage<LicenseLocationRow>(db, locations, order, query);
  return { ...page, results: page.results.map((location) => presentLocation(request, license, location)) };
};
