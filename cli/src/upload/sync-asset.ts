import { openAsBlob } from 'node:fs';
import path from 'node:path';
import type { Asset, Licet, UploadProgress, Visibility } from '@licet/sdk';
import type { LocalFile } from './inspect-file';

/** What the command line asks of every asset. What it leaves out stays as it is. */
export interface Wanted {
  useCases?: string[];
  visibility?: Visibility;
}

export type KnownAsset = Pick<Asset, 'id' | 'title' | 'status' | 'rejection' | 'visibility' | 'terms'>;

export interface UploadResult {
  file: string;
  assetId: string | null;
  title: string;
  outcome: 'created' | 'updated' | 'unchanged' | 'failed';
  /** Why it failed. */
  reason?: string;
}

const HASHES_PER_LOOKUP = 500;

/** The caller's assets that already hold these files, by hash. */
export async function findKnownAssets(licet: Licet, hashes: string[]): Promise<Map<string, KnownAsset>> {
  const known = new Map<string, KnownAsset>();
  for (let start = 0; start < hashes.length; start += HASHES_PER_LOOKUP) {
    const { results } = await licet.assets.lookup({ sha256: hashes.slice(start, start + HASHES_PER_LOOKUP) });
    for (const { sha256, asset } of results) {
      const { id, title, status, rejection, visibility, terms } = asset;
      known.set(sha256, { id, title, status, rejection, visibility, terms });
    }
  }
  return known;
}

function differs(asset: KnownAsset, { useCases, visibility }: Wanted): boolean {
  if (visibility && visibility !== asset.visibility) return true;
  return useCases !== undefined && useCases.toSorted().join('\n') !== asset.terms.useCases.toSorted().join('\n');
}

export async function createAsset(
  licet: Licet,
  { file, title, type, byteSize, sha256 }: LocalFile,
  { useCases, visibility }: Wanted,
  onProgress: (progress: UploadProgress) => void,
): Promise<UploadResult> {
  const blob = await openAsBlob(file);
  // Node 20 keeps the size of a Blob from disk in 32 bits, and would send only part of the file.
  if (blob.size === byteSize % 2 ** 32 && blob.size !== byteSize) {
    throw new Error('This version of Node cannot upload a file of 4 GiB or more.');
  }
  const stored = await licet.files.upload(blob, { filename: path.basename(file), onProgress });
  if (stored.sha256 !== sha256) throw new Error('What arrived differs from the file. Did it change during the upload?');
  const newMedia = [{ path: stored.path }];
  const asset = await licet.assets.set({ type, title, visibility, newMedia, terms: { useCases } });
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

  const { useCases, visibility } = wanted;
  const saved = await licet.assets.set({ id: known.id, visibility, terms: useCases && { useCases } });
  // The server drops use cases that do not suit the type, which can leave the asset as it was.
  const changed = differs(known, { useCases: saved.terms.useCases, visibility: saved.visibility });
  return { ...result, outcome: changed ? 'updated' : 'unchanged' };
}
