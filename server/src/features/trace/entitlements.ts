import type { Knex } from 'knex';
import type { TraceActor } from '../../access/actor';
import type { Schema } from '../../platform/api';
import { unique } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { prepareRead } from '../../platform/database/prepared';
import type { Handler } from '../../platform/handler';
import { type Entitlement, entitlementTo } from '../licenses/entitlement';
import { type Holding, HOLDING_COLUMNS, holdings } from '../licenses/holdings';

const NOT_ACTIVE: Entitlement = { level: 'none', reason: 'license-not-active' };
const NOT_LICENSED: Entitlement = { level: 'none', reason: 'not-licensed' };

export interface Verdict {
  entitlement: Schema<'Entitlement'>;
  /** Absent for an asset that was never licensed to the project. */
  holding?: Holding;
}

export const listEntitlements: Handler<'listEntitlements'> = async ({ db, actor, query, clock }) => {
  const verdicts = await judgeAssets(db, actor, query.assetId, clock.now());
  return { results: verdicts.map(({ entitlement }) => entitlement) };
};

/** A verdict on each of `assetIds`, or else on every asset that was licensed to the key's project. */
export async function judgeAssets(
  db: Queryable,
  { projectId, environment }: TraceActor,
  assetIds: string[] | undefined,
  now: number,
): Promise<Verdict[]> {
  // Oldest first, so that an asset's newest license has the last word. Only that one can still be live.
  const newest = new Map((await readHoldings(db, projectId, assetIds)).map((holding) => [holding.asset_id, holding]));
  return unique(assetIds ?? newest.keys()).map((assetId) => {
    const holding = newest.get(assetId);
    if (!holding) return { entitlement: { assetId, licenseId: null, ...NOT_LICENSED } };
    const granted = entitlementTo(holding, holding, now);
    const { level, reason } = environment === 'Launch' && granted.level === 'evaluation' ? NOT_ACTIVE : granted;
    return { entitlement: { assetId, licenseId: holding.license_id, level, reason }, holding };
  });
}

function heldBy(db: Queryable, projectId: string): Knex.QueryBuilder {
  return holdings(db)
    .where('licenses.project_id', projectId)
    .orderBy(['licenses.created_at', 'license_assets.added_in'])
    .select(HOLDING_COLUMNS);
}

const readAll = prepareRead<{ projectId: string }, Holding>((db, value) => heldBy(db, value('projectId')));

const readOne = prepareRead<{ projectId: string; assetId: string }, Holding>((db, value) =>
  heldBy(db, value('projectId')).where('license_assets.asset_id', value('assetId')),
);

function readHoldings(db: Queryable, projectId: string, assetIds: string[] | undefined): Promise<Holding[]> {
  if (!assetIds) return readAll(db, { projectId });
  const [assetId, another] = assetIds;
  if (assetId !== undefined && another === undefined) return readOne(db, { projectId, assetId });
  return heldBy(db, projectId).whereIn('license_assets.asset_id', assetIds);
}
