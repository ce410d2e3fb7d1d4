// All that a notice states about a finding.
import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { fromJson } from '../../platform/database/json';
import type { Evidence } from '../../platform/database/tables/findings';
import type { LedgerRecordRow } from '../../platform/database/tables/ledger';
import type { AssetSnapshot } from '../../platform/events/catalogue';
import type { Context } from '../../platform/handler';
import { sha256 } from '../../platform/ids';
import { Problem } from '../../platform/problems';
import { presentBlockchain, type TracedRecord, tracedRecords } from '../ledger/summaries';
import { placeOf } from '../locations/address';
import { evidenceOf } from '../monitoring/evidence';
import { findFinding } from '../monitoring/load';
import { presentFinding } from '../monitoring/present';
import { type CopiedAsset, unauthorizedAssets } from './unauthorized';

export interface Proof {
  hash: string;
  publishedAt: string;
  version: number;
  /** The file that was matched, or else all of that version. */
  files: AssetSnapshot['files'];
  /** Absent until the chain has confirmed it. */
  anchor?: Schema<'BlockchainSummary'>;
}

export interface Work extends CopiedAsset {
  proof?: Proof;
}

export interface Case {
  finding: Schema<'Finding'>;
  url: string;
  evidence?: Evidence;
  works: Work[];
}

export async function loadCase(context: Context, findingId: string, assetIds: string[] | undefined): Promise<Case> {
  const stored = await findFinding(context, findingId);
  authorize(context.actor, 'finding.edit', stored.row);
  const finding = await presentFinding(context, findingId);
  const copied = await unauthorizedAssets(context, finding, assetIds);
  if (!finding.url) {
    throw new Problem('wrong-state', 'A notice must say where the copy is. Add its address to the finding first.');
  }
  const works: Work[] = [];
  for (const each of copied) works.push({ ...each, proof: await loadProof(context, each) });
  return { finding, url: finding.url, evidence: evidenceOf(stored), works };
}

/** The earliest record of the file that was matched, since it proves the most. Without such a file, the newest. */
async function loadProof({ db, origin }: Context, { asset, found }: CopiedAsset): Promise<Proof | undefined> {
  const matched = found.likeness && (await db('asset_media').where({ id: found.likeness.mediaId }).first('sha256'));
  const records = await tracedRecords(db)
    .where({ subject_type: 'asset', subject_id: asset.id })
    .orderBy('sequence')
    .select<(TracedRecord & Pick<LedgerRecordRow, 'canonical'>)[]>('canonical');
  const proofs = records.flatMap((record): Proof[] => {
    const content = fromJson(record.canonical);
    if (!('asset' in content)) return [];
    const { version, files } = content.asset;
    const anchor = presentBlockchain(record, origin).summary;
    return [{ hash: record.hash, publishedAt: content.occurredAt, version, files, anchor }];
  });
  const narrowed = proofs.map((proof) => ({
    ...proof,
    files: proof.files.filter((file) => file.sha256 === matched?.sha256),
  }));
  return narrowed.find(({ files }) => files.length > 0) ?? proofs.at(-1);
}

export function hostKey(url: string): string {
  return sha256(placeOf(url)?.host ?? url);
}

export function namedAssets({ works }: Case): Schema<'NamedAsset'>[] {
  return works.map(({ asset: { id, title } }) => ({ id, title }));
}
