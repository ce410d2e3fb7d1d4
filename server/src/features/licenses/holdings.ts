import type { Knex } from 'knex';
import { liveLicenses } from '../../access/visibility';
import type { Queryable } from '../../platform/database/connection';
import type { EntitlingLicense, HeldAsset } from './entitlement';

/** An asset on a license, with as much of that license as entitlement needs. */
export interface Holding extends EntitlingLicense, HeldAsset {
  license_id: string;
  asset_id: string;
}

export const HOLDING_COLUMNS = [
  'license_assets.license_id',
  'license_assets.asset_id',
  'license_assets.status as asset_status',
  'assets.suspended_at',
  'licenses.status',
  'licenses.review_state',
  'licenses.term_starts_at',
  'licenses.expires_at',
  'licenses.renews_until',
  'licenses.terms_accepted_at',
];

export function holdings(db: Queryable): Knex.QueryBuilder {
  return db
    .queryBuilder()
    .from<object>('license_assets')
    .join('licenses', 'licenses.id', 'license_assets.license_id')
    .join('assets', 'assets.id', 'license_assets.asset_id')
    .whereNull('license_assets.removed_at');
}

/** Those that are Approved, or waiting to be, on a live license. */
export function liveHoldings(db: Queryable, now: number): Knex.QueryBuilder {
  return holdings(db).whereIn('license_assets.status', ['Approved', 'Pending']).where(liveLicenses(now));
}
