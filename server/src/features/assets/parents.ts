import { assetsVisibleTo } from '../../access/visibility';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { Context } from '../../platform/handler';
import { invalidField } from '../../platform/problems';

const MAX_GENERATIONS = 20;

/** The parent first. The bound also ends a loop, which two simultaneous edits could close. */
export async function loadAncestors({ db }: Pick<Context, 'db'>, asset: AssetRow): Promise<AssetRow[]> {
  const ancestors: AssetRow[] = [];
  for (let id = asset.parent_id; id && ancestors.length < MAX_GENERATIONS; id = ancestors.at(-1)?.parent_id ?? null) {
    const parent = await db('assets').where({ id }).first();
    if (!parent) break;
    ancestors.push(parent);
  }
  return ancestors;
}

export async function visibleParentsOf({ db, actor, clock }: Context, assets: AssetRow[]): Promise<string[]> {
  const ids = assets.flatMap((asset) => asset.parent_id ?? []);
  if (ids.length === 0) return [];
  return db('assets').whereIn('id', ids).where(assetsVisibleTo(actor.accountId, clock.now())).pluck('id');
}

export async function readParent(context: Context, asset: AssetRow, id: string | null): Promise<string | null> {
  // A parent that has since gone out of sight must not block other edits.
  if (!id || id === asset.parent_id) return id || null;
  const child = { ...asset, parent_id: id };
  const [parentId] = await visibleParentsOf(context, [child]);
  if (!parentId) throw invalidField('/parentAssetId', 'That parent asset was not found.');

  const ancestors = await loadAncestors(context, child);
  if (ancestors.some((ancestor) => ancestor.id === asset.id)) {
    throw invalidField('/parentAssetId', 'An asset cannot derive from itself, or from one that derives from it.');
  }
  if (ancestors.length === MAX_GENERATIONS)
    throw invalidField('/parentAssetId', `A lineage is at most ${MAX_GENERATIONS} assets long.`);
  return parentId;
}
