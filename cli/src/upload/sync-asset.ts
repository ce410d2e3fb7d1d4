import { createHash } from 'node:crypto';
import path from 'node:path';
import type { Asset, Licet, UploadProgress, Visibility } from '@licet/sdk';
import { fileSource } from './file-source';
import type { LocalFile } from './inspect-file';

/** What the command line asks of every asset. What it leaves out stays as it is. */
export interface Wanted {
  useCases?: string[];
  visibility?: Visibility;
  propertyId?: string;
}

export type KnownAsset = Pick<Asset, 'id' | 'title' | 'status' | 'rejection' | 'visibility' | 'terms' | 'property'>;

export interface UploadResult {
  file: string;
  assetId: string | null;
  title: string;
  outcome: 'created' | 'updated' | 'unchanged' | 'failed';
  /** Why it failed. */
  reason?: string;
}

const HASHES_PER_LOOKUP = 500;
const RESUMED_BYTES = 16 * 1024 * 1024;

/** The caller's assets that already hold these files, by hash. */
export async function findKnownAssets(licet: Licet, hashes: string[]): Promise<Map<string, KnownAsset>> {
  const known = new Map<string, KnownAsset>();
  for (let start = 0; start < hashes.length; start += HASHES_PER_LOOKUP) {
    const { results } = await licet.assets.lookup({ sha256: hashes.slice(start, start + HASHES_PER_LOOKUP) });
    for (const asset of results.toReversed()) {
      const { id, title, status, rejection, visibility, terms, property } = asset;
      for (const { sha256 } of asset.media)
        known.set(sha256, { id, title, status, rejection, visibility, terms, property });
    }
  }
  return known;
}

function differs(asset: KnownAsset, { useCases, visibility, propertyId }: Wanted): boolean {
  if (visibility && visibility !== asset.visibility) return true;
  if (propertyId && propertyId !== asset.property?.id) return true;
  return useCases !== undefined && useCases.toSorted().join('\n') !== asset.terms.useCases.toSorted().join('\n');
}

function resumeKey(sha256: string, filename: string): string {
  return createHash('sha256').update(`${sha256}/${filename}`).digest('hex');
}

export async function createAsset(
  licet: Licet,
  { file, title, type, byteSize, sha256 }: LocalFile,
  { useCases, visibility, propertyId }: Wanted,
  onProgress: (progress: UploadProgress) => void,
): Promise<UploadResult> {
  const filename = path.basename(file);
  // The same key finds the same upload, so the next run goes on where an interrupted one stopped.
  const idempotencyKey = byteSize > RESUMED_BYTES ? resumeKey(sha256, filename) : undefined;
  const stored = await licet.files.upload(fileSource(file, byteSize), { filename, idempotencyKey, onProgress });
  if (stored.sha256 !== sha256) throw new Error('What arrived differs from the file. Did it change during the upload?');
  const newMedia = [{ path: stored.path }];
  const asset = await licet.assets.set({ type, title, visibility, propertyId, newMedia, terms: { useCases } });
  return { file, assetId: asset.id, title: asset.title, outcome: 'created' };
}

export async function updateAsset(
  licet: Licet,
  file: string,
  known: KnownAsset,
  { wanted, dryRun }: { wanted: Wanted; dryRun?: boolean },
): Promise<UploadResult> {
  const result = { file, assetId: known.id, title: known.title };
  if (known.status === 'Rejected') return { ...result, outcome: 'failed', reason: known.rejection?.message };
  if (!differs(known, wanted)) return { ...result, outcome: 'unchanged' };
  if (dryRun) return { ...result, outcome: 'updated' };

  const { useCases, visibility, propertyId } = wanted;
  const saved = await licet.assets.set({ id: known.id, visibility, propertyId, terms: useCases && { useCases } });
  // The server drops use cases that do not suit the type, which can leave the asset as it was.
  const changed = differs(known, {
    useCases: saved.terms.useCases,
    visibility: saved.visibility,
    propertyId: saved.property?.id,
  });
  return { ...result, outcome: changed ? 'updated' : 'unchanged' };
}
