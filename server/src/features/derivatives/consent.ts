// Nobody puts a work on the market that is built on someone else's without that owner's consent.
import type { Schema } from '../../platform/api';
import type { Queryable } from '../../platform/database/connection';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { DerivativeApprovalRow } from '../../platform/database/tables/grants';
import { Problem } from '../../platform/problems';
import type { Change } from '../../platform/transaction';
import { entitlementTo } from '../licenses/entitlement';
import { type Holding, HOLDING_COLUMNS, holdings } from '../licenses/holdings';

type Moment = { db: Queryable; now: number };

export interface Consent {
  parent: AssetRow;
  /** The best among the projects of the derivative's owner. */
  entitlement: Schema<'EntitlementLevel'>;
  /** A license that gives it. */
  licenseId: string | undefined;
  /** The latest request between these two owners for this parent. */
  approval: DerivativeApprovalRow | undefined;
}

/** Undefined for an asset that derives from nothing, or from its owner's own work. */
export async function loadConsent({ db, now }: Moment, asset: AssetRow): Promise<Consent | undefined> {
  const parent = asset.parent_id && (await db('assets').where({ id: asset.parent_id }).first());
  if (!parent || parent.owner_id === asset.owner_id) return undefined;

  const held = await holdings(db)
    .where({ 'assets.id': parent.id, 'licenses.licensee_id': asset.owner_id })
    .select<Holding[]>(HOLDING_COLUMNS);
  const levels = held.map((holding) => entitlementTo(holding, holding, now).level);
  const approval = await db('derivative_approvals')
    .where({ asset_id: asset.id, parent_id: parent.id, licensor_id: parent.owner_id, licensee_id: asset.owner_id })
    .orderBy('attempt', 'desc')
    .first();
  const entitlement = (['production', 'evaluation'] as const).find((level) => levels.includes(level)) ?? 'none';
  return { parent, entitlement, licenseId: held[levels.indexOf(entitlement)]?.license_id, approval };
}

/** What is still needed, in words. */
export function lackIn({ entitlement, approval }: Consent): string | undefined {
  const needs = [
    entitlement !== 'production' && 'an Active license that lets you use that asset',
    approval?.status !== 'Approved' && "that owner's approval",
  ];
  return needs.filter(Boolean).join(' and ') || undefined;
}

export async function lackOf(moment: Moment, asset: AssetRow): Promise<string | undefined> {
  const consent = await loadConsent(moment, asset);
  return consent && lackIn(consent);
}

/** The asset must be locked: whatever ends the consent takes that lock before it looks at the visibility. */
export async function assertConsented(
  change: Change<unknown>,
  asset: AssetRow,
  toBe: 'Public' | 'offered',
): Promise<void> {
  const lack = await lackOf(change, asset);
  if (!lack) return;
  throw new Problem(
    'wrong-state',
    `"${asset.title}" derives from another owner's asset. To be ${toBe} it needs ${lack}.`,
  );
}

export async function assertMayBePublic(change: Change<unknown>, assets: AssetRow[]): Promise<void> {
  for (const asset of assets) if (asset.visibility === 'Public') await assertConsented(change, asset, 'Public');
}
