import { authorize } from '../../access/rules';
import { groupBy, present } from '../../platform/collections';
import type { Queryable } from '../../platform/database/connection';
import { longList } from '../../platform/database/dialect';
import { fromJson } from '../../platform/database/json';
import type { FindingAssetRow, FindingRow } from '../../platform/database/tables/findings';
import type { Context } from '../../platform/handler';
import { found, notFound } from '../../platform/problems';
import type { Change } from '../../platform/transaction';
import type { LinkedFile } from '../files/signed-links';

export interface Finding {
  row: FindingRow;
  /** The best match first. Never empty. */
  assets: FindingAssetRow[];
}

export function byScore(a: FindingAssetRow, b: FindingAssetRow): number {
  return (b.score ?? -1) - (a.score ?? -1) || (a.asset_id < b.asset_id ? -1 : 1);
}

export async function withAssets(db: Queryable, rows: FindingRow[]): Promise<Finding[]> {
  const ids = rows.map(({ id }) => id);
  const assets = groupBy(await db('finding_assets').where(longList(db, 'finding_id', ids)), (row) => row.finding_id);
  // A finding that was deleted between the two reads has no assets left.
  return rows.flatMap((row) => (assets.has(row.id) ? { row, assets: assets.get(row.id)?.sort(byScore) ?? [] } : []));
}

export async function findFinding({ db, actor }: Context, id: string): Promise<Finding> {
  const [finding] = await withAssets(db, await db('findings').where({ id, owner_id: actor.accountId }));
  return found(finding, 'finding');
}

/** An owner's findings change one at a time, so that two writers cannot both record one copy. */
export async function lockFindings({ db }: Change<unknown>, ownerId: string): Promise<{ isClosed: boolean }> {
  const owner = await db('accounts').where({ id: ownerId }).forUpdate().first('closed_at');
  return { isClosed: present(owner, 'owner').closed_at !== null };
}

/** For a change by the caller, who must be allowed to make it. */
export async function lockFinding(change: Change<Context>, id: string): Promise<Finding> {
  await lockFindings(change, change.actor.accountId);
  const finding = await findFinding(change, id);
  authorize(change.actor, 'finding.edit', finding.row);
  return finding;
}

export async function findingsAt(db: Queryable, placeKeys: string[]): Promise<Finding[]> {
  const rows = db('findings').where(longList(db, 'place_key', placeKeys));
  return withAssets(db, await rows.orderBy(['created_at', 'id']));
}

export async function evidenceFile(context: Context, findingId: string): Promise<LinkedFile> {
  const { row } = await findFinding(context, findingId);
  authorize(context.actor, 'finding.read', row);
  const evidence = row.evidence ? fromJson(row.evidence) : undefined;
  if (!evidence?.fileId) throw notFound('evidence');
  const { fileId, filename, byteSize, sha256 } = evidence;
  return { file_id: fileId, filename, byte_size: byteSize, sha256 };
}
