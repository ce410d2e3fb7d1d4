import { holds } from '../../access/permissions';
import type { Schema } from '../../platform/api';
import { fromJson } from '../../platform/database/json';
import { prepareListRead } from '../../platform/database/prepared';
import type { MediaRow } from '../../platform/database/tables/assets';
import type { LicenseAssetRow, LicenseRow } from '../../platform/database/tables/licenses';
import type { Context } from '../../platform/handler';
import { found, notFound, Problem } from '../../platform/problems';
import { entitlementTo } from './entitlement';
import { type Holding, HOLDING_COLUMNS, holdings } from './holdings';

type FrozenHolding = Holding & Pick<LicenseAssetRow, 'frozen'>;

const REFUSALS: Partial<Record<Schema<'EntitlementReason'>, string>> = {
  'license-revoked': 'The license was revoked.',
  'license-cancelled': 'The license was cancelled.',
  'license-expired': 'The license has expired.',
  'terms-not-accepted': 'The terms of use are not accepted yet.',
  'asset-pending': 'The owner has not approved this asset for your project yet.',
  'asset-denied': 'The owner denied this asset for your project.',
  'asset-suspended': 'The operator has suspended this asset.',
  'asset-revoked': 'The owner revoked this asset.',
};

/** A file of the version that the license froze, if the project is entitled to it now. */
export async function entitledFile({ db, clock }: Context, license: LicenseRow, mediaId: string): Promise<MediaRow> {
  const media = found(await db('asset_media').where({ id: mediaId }).first(), 'file');
  const held = await holdings(db)
    .where({ 'licenses.id': license.id, 'assets.id': media.asset_id })
    .first<FrozenHolding | undefined>(...HOLDING_COLUMNS, 'license_assets.frozen');
  if (!held || !fromJson(held.frozen).media.some((file) => file.id === media.id)) throw notFound('file');

  const { level, reason } = entitlementTo(held, held, clock.now());
  if (level !== 'none') return media;
  throw notEntitled(media.filename, reason);
}

export function notEntitled(what: string, reason: Schema<'EntitlementReason'>): Problem {
  return new Problem('not-entitled', `${what} cannot be downloaded. ${REFUSALS[reason] ?? ''}`.trim());
}

export interface ProductionLicense {
  assetId: string;
  licenseId: string;
  mediaIds: string[];
}

const readHoldings = prepareListRead<{ licenseeId: string }, FrozenHolding>((db, assetIds, value) =>
  holdings(db)
    .whereIn('license_assets.asset_id', assetIds)
    .where('licenses.licensee_id', value('licenseeId'))
    .select(...HOLDING_COLUMNS, 'license_assets.frozen'),
);

/** The caller's licenses that give `production` entitlement to any of these assets. */
export async function productionLicensesFor(
  { db, actor, clock }: Context,
  assetIds: string[],
): Promise<ProductionLicense[]> {
  if (!holds(actor, 'licenses:read')) return [];
  const held = await readHoldings(db, assetIds, { licenseeId: actor.accountId });
  return held
    .filter((holding) => entitlementTo(holding, holding, clock.now()).level === 'production')
    .map((holding) => ({
      assetId: holding.asset_id,
      licenseId: holding.license_id,
      mediaIds: fromJson(holding.frozen).media.map((file) => file.id),
    }));
}
