import type { Schema } from '../../platform/api';
import { unique } from '../../platform/collections';
import type { Handler } from '../../platform/handler';
import { type Entitlement, entitlementTo } from '../licenses/entitlement';
import { type Holding, HOLDING_COLUMNS, holdings } from '../licenses/holdings';

const NOT_ACTIVE: Entitlement = { level: 'none', reason: 'license-not-active' };
const NOT_LICENSED: Entitlement = { level: 'none', reason: 'not-licensed' };

export const listEntitlements: Handler<'listEntitlements'> = async ({ db, actor, query, clock }) => {
  const now = clock.now();
  const held = holdings(db)
    .where('licenses.project_id', actor.projectId)
    .orderBy(['licenses.created_at', 'license_assets.added_in']);
  if (query.assetId) held.whereIn('license_assets.asset_id', query.assetId);

  // Oldest first, so that an asset's newest license has the last word. Only that one can still be live.
  const verdicts = new Map<string, Schema<'Entitlement'>>();
  for (const holding of await held.select<Holding[]>(HOLDING_COLUMNS)) {
    const granted = entitlementTo(holding, holding, now);
    const verdict = actor.environment === 'Launch' && granted.level === 'evaluation' ? NOT_ACTIVE : granted;
    verdicts.set(holding.asset_id, { assetId: holding.asset_id, licenseId: holding.license_id, ...verdict });
  }

  const asked = unique(query.assetId ?? verdicts.keys());
  return { results: asked.map((assetId) => verdicts.get(assetId) ?? { assetId, licenseId: null, ...NOT_LICENSED }) };
};
