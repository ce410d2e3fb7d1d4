import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { fromJson, toJson } from '../../platform/database/json';
import type { Evidence } from '../../platform/database/tables/findings';
import type { Services } from '../../platform/services';
import type { Change } from '../../platform/transaction';
import { eraseAfterCommit } from '../files/erase-files';
import { measureUsage, type Storer } from '../files/limits';
import { contentKey, storeOwnFile } from '../files/receive-file';
import type { Finding } from './load';

export interface Copy {
  /** A local file. */
  path: string;
  filename: string;
  sha256: string;
  mediaUrl: string | null;
  preview: Buffer | undefined;
}

/** Evidence whose files are in storage. Only their holds keep them, until `withEvidence` gives them to a finding. */
export interface Captured extends Evidence {
  previewBytes: number;
}

export function filesOf({ fileId, previewId }: Evidence): string[] {
  return [fileId ?? [], previewId ?? []].flat();
}

export function evidenceOf({ row }: Finding): Evidence | undefined {
  return row.evidence ? fromJson(row.evidence) : undefined;
}

const storerOf = (services: Services, accountId: string): Storer => ({ ...services, actor: { accountId } });

export async function hasRoom(services: Services, ownerId: string, byteSize: number): Promise<boolean> {
  const { storedBytes, uploadingBytes, limitBytes } = await measureUsage(storerOf(services, ownerId));
  return storedBytes + uploadingBytes + byteSize <= limitBytes;
}

/** A full account still learns of the copy, and keeps its hash and its small preview. */
export async function capture(services: Services, ownerId: string, copy: Copy): Promise<Captured> {
  const { path, preview, ...described } = copy;
  const storer = storerOf(services, ownerId);
  const { size } = await stat(path);
  const file = (await hasRoom(services, ownerId, size))
    ? await storeOwnFile(storer, createReadStream(path))
    : undefined;
  const small = preview && (await storeOwnFile(storer, [preview]));
  return {
    ...described,
    fileId: file?.id ?? null,
    previewId: small?.id ?? null,
    byteSize: size,
    previewBytes: small?.byteSize ?? 0,
    capturedAt: services.clock.now(),
  };
}

/** The caller holds `lockFindings`, which uploads wait for too, and saves the finding. */
export async function withEvidence(change: Change, finding: Finding, captured: Captured): Promise<Finding> {
  const { row, assets } = finding;
  const { previewBytes, ...evidence } = captured;
  if (evidence.fileId && !(await hasRoom(change, row.owner_id, evidence.byteSize))) evidence.fileId = null;
  const earlier = evidenceOf(finding);
  if (earlier) await eraseAfterCommit(change, filesOf(earlier).map(contentKey));
  if (earlier?.sha256 === evidence.sha256) evidence.capturedAt = earlier.capturedAt;

  await change.db('upload_holds').whereIn('id', filesOf(evidence)).delete();
  const stored_bytes = previewBytes + (evidence.fileId ? evidence.byteSize : 0);
  return { row: { ...row, evidence: toJson(evidence), stored_bytes }, assets };
}
