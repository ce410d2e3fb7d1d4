import type { Schema } from '../../platform/api';
import type { LicenseRow } from '../../platform/database/tables/licenses';
import { type Standing, statusAt } from './lifecycle';

export interface Entitlement {
  level: Schema<'EntitlementLevel'>;
  reason: Schema<'EntitlementReason'>;
}

export type EntitlingLicense = Standing & Pick<LicenseRow, 'terms_accepted_at'>;

export interface HeldAsset {
  asset_status: Schema<'LicensedAssetStatus'>;
  /** Of the asset itself: the operator's suspension stops every license to it. */
  suspended_at: number | null;
}

const BY_LICENSE: Record<Schema<'LicenseStatus'>, Entitlement> = {
  Tentative: { level: 'evaluation', reason: 'license-tentative' },
  Active: { level: 'production', reason: 'license-active' },
  Revoked: { level: 'none', reason: 'license-revoked' },
  Cancelled: { level: 'none', reason: 'license-cancelled' },
  Expired: { level: 'none', reason: 'license-expired' },
};

const BY_ASSET = { Pending: 'asset-pending', Denied: 'asset-denied', Revoked: 'asset-revoked' } as const;

/** May this project use this asset now? Every download, link and runtime check asks here, and none keeps the answer. */
export function entitlementTo(asset: HeldAsset, license: EntitlingLicense, now: number): Entitlement {
  const granted = BY_LICENSE[statusAt(license, now)];
  if (granted.level === 'none') return granted;
  if (license.terms_accepted_at === null) return { level: 'none', reason: 'terms-not-accepted' };
  if (asset.suspended_at !== null) return { level: 'none', reason: 'asset-suspended' };
  return asset.asset_status === 'Approved' ? granted : { level: 'none', reason: BY_ASSET[asset.asset_status] };
}
