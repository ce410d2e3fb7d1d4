import type { Schema } from '../../platform/api';
import { byId, unique } from '../../platform/collections';
import type { AssetRow } from '../../platform/database/tables/assets';
import type { Context } from '../../platform/handler';
import { Problem } from '../../platform/problems';

export interface CopiedAsset {
  asset: AssetRow;
  found: Schema<'FindingAsset'>;
}

export function notInFinding(assetId: string): Problem {
  return new Problem('not-found', `This finding names no asset with the id ${assetId}.`);
}

/** The assets that a notice or an offer is about: the `chosen` ones, or all that can be. Never empty. */
export async function unauthorizedAssets(
  { db, actor }: Context,
  finding: Schema<'Finding'>,
  chosen: string[] | undefined,
): Promise<CopiedAsset[]> {
  const named = byId(finding.assets);
  const owned = byId(
    await db('assets')
      .whereIn('id', [...named.keys()])
      .where({ owner_id: actor.accountId }),
  );
  const judged = unique(chosen ?? named.keys()).map((id): CopiedAsset | string => {
    const [found, asset] = [named.get(id), owned.get(id)];
    if (!found) throw notInFinding(id);
    if (!asset) return `${found.title} has moved to another account, which alone can act for it.`;
    return found.isAuthorized ? `This use of ${found.title} is authorized. ${found.verdict.message}` : { asset, found };
  });
  const copied = judged.filter((each) => typeof each !== 'string');
  const refusal = judged.find((each) => typeof each === 'string');
  if (refusal && (chosen || copied.length === 0)) throw new Problem('wrong-state', refusal);
  return copied;
}
