// The schedule is what the parties negotiated, laid over the assets' accepted terms. Pure.
import { isDeepStrictEqual } from 'node:util';
import type { Schema } from '../../platform/api';
import { addMonths, iso } from '../../platform/clock';
import { fromJson } from '../../platform/database/json';
import type { LicenseAssetRow, LicenseRow } from '../../platform/database/tables/licenses';
import { approvedAssets, type Deal, dealtAssets } from './deal';
import { namedRows, type Scope } from './grants';

type Coverage = Schema<'Coverage'>;
type Accepted = Pick<LicenseAssetRow, 'frozen'>;

const SCOPE_FIELDS = ['exclusivity', 'platforms', 'territories'] as const;

const DEFAULTS = {
  revenueBasis: 'Gross',
  revenueScope: 'Project',
  termOfContractInMonths: 12,
  licenseeWillProvideRoyaltyStatements: true,
  newElementsWillBeMadeAvailable: false,
  minSpendByLicenseeInUsd: 0,
} as const satisfies Schema<'LicenseTermsInput'>;

export function scheduleOf(deal: Deal): Schema<'LicenseTerms'> {
  const { license } = deal;
  const assets = dealtAssets(deal);
  const scopes = assets.map((asset) => scopeOf(license, asset));
  const [first] = scopes;
  return {
    ...DEFAULTS,
    revenue: (license.base_share_bp ?? highestShare(assets)) / 100,
    exclusivity: scopes.some(({ exclusivity }) => exclusivity === 'Exclusive') ? 'Exclusive' : 'Non-exclusive',
    platforms: widest(scopes.map(({ platforms }) => platforms)),
    territories: widest(scopes.map(({ territories }) => territories)),
    ...fromJson(license.negotiated),
    variesByAsset: SCOPE_FIELDS.filter((field) => first && scopes.some((scope) => differIn(field, scope, first))),
  };
}

/** In hundredths of a percent. */
export function highestShare(assets: Accepted[]): number {
  return Math.round(100 * Math.max(0, ...assets.map((asset) => fromJson(asset.frozen).terms.revenue)));
}

/** Granting more assets can raise a share that was not negotiated. Losing one never lowers it. */
export function withShareFor(license: LicenseRow, granted: Accepted[]): LicenseRow {
  if (license.base_share_bp === null) return license;
  return { ...license, base_share_bp: Math.max(license.base_share_bp, highestShare(granted)) };
}

/** Unless the parties say otherwise an asset keeps its own, so one exclusive asset does not make the others exclusive. */
export function scopeOf(license: Pick<LicenseRow, 'negotiated'>, asset: Accepted): Scope {
  const { exclusivity, platforms, territories } = { ...fromJson(asset.frozen).terms, ...fromJson(license.negotiated) };
  return { exclusivity, platforms, territories };
}

/** Where the schedule departs from the terms on which this asset was published. */
export function differencesOf(license: LicenseRow, share: number, asset: Accepted): Schema<'ScheduleField'>[] {
  const { terms } = fromJson(asset.frozen);
  const scope = scopeOf(license, asset);
  const inScope = SCOPE_FIELDS.filter((field) => differIn(field, scope, terms));
  return terms.revenue === share ? inScope : ['revenue', ...inScope];
}

/** A grant also reserves the renewal that its revenue threshold could bring. */
export function reservedUntil(license: Pick<LicenseRow, 'negotiated' | 'expires_at' | 'renewed_at'>): number {
  if (license.renewed_at !== null) return license.expires_at;
  return addMonths(license.expires_at, fromJson(license.negotiated).revenueThresholds?.renewalPeriodInMonths ?? 0);
}

export function summaryOf(deal: Deal): Schema<'DealSummary'> {
  const assets = approvedAssets(deal).map((asset) => {
    const { title, terms, termsOfService } = fromJson(asset.frozen);
    const scope = scopeOf(deal.license, asset);
    return { assetId: asset.asset_id, assetVersion: asset.asset_version, title, scope, terms, termsOfService };
  });
  return { terms: scheduleOf(deal), assets, expiresAt: iso(deal.license.expires_at) };
}

function differIn(field: keyof Scope, one: Scope, other: Scope): boolean {
  if (field === 'exclusivity') return one.exclusivity !== other.exclusivity;
  return !isDeepStrictEqual(namedRows(one[field]), namedRows(other[field]));
}

/** A list that names nothing covers everything. */
function widest(lists: Coverage[][]): Coverage[] {
  const named = lists.map(namedRows);
  if (named.some((rows) => rows.length === 0)) return [];
  return [...new Map(named.flat().map((row) => [JSON.stringify(row), row])).values()];
}
