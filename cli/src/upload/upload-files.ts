import { LicetConnectionError, LicetError, type Licet } from '@licet/sdk';
import pMap from 'p-map';
import { CliError } from '../exit-codes';
import { reasonForFile } from '../failures';
import { showProgress } from '../output';
import type { LocalFile } from './inspect-file';
import { createAsset, findKnownAssets, updateAsset, type UploadResult, type Wanted } from './sync-asset';

const FILES_AT_A_TIME = 4;

export interface UploadRequest {
  wanted: Wanted;
  wait?: boolean;
  dryRun?: boolean;
}

export interface UploadRun {
  results: UploadResult[];
  /** The failure that no file could get past, if there was one. */
  stoppedBy?: LicetError;
}

/** Brings the server in line with the files. Answers with one result for each, in their order. */
export async function uploadFiles(licet: Licet, files: LocalFile[], request: UploadRequest): Promise<UploadRun> {
  const known = await findKnownAssets(licet, [...new Set(files.map(({ sha256 }) => sha256))]);
  if (!request.wanted.useCases && files.some(({ sha256 }) => !known.has(sha256))) {
    throw new CliError('A new asset needs the uses that you allow. Add at least one, as in --use-case Games.', 'usage');
  }

  let stoppedBy: LicetError | undefined;
  async function orFail(
    subject: Omit<UploadResult, 'outcome'>,
    step: () => Promise<UploadResult>,
  ): Promise<UploadResult> {
    if (stoppedBy) return { ...subject, outcome: 'failed', reason: 'The run stopped before this file was done.' };
    try {
      return await step();
    } catch (error) {
      if (error instanceof LicetError && (await stopsEveryFile(licet, error))) stoppedBy = error;
      return { ...subject, outcome: 'failed', reason: reasonForFile(error) };
    }
  }

  function sync(local: LocalFile, position: string): Promise<UploadResult> {
    const { file, title } = local;
    const asset = known.get(local.sha256);
    return orFail({ file, title, assetId: asset?.id ?? null }, async () => {
      if (asset) return updateAsset(licet, file, asset, request);
      if (request.dryRun) return { file, assetId: null, title, outcome: 'created' };
      return createAsset(licet, local, request.wanted, ({ sentBytes, totalBytes }) =>
        showProgress(`Uploading ${position} (${Math.floor((100 * sentBytes) / totalBytes)}%)`),
      );
    });
  }

  // Copies of one file share the asset of the first, and must not race it to create their own.
  const firstCopies = new Map<string, Promise<UploadResult>>();
  async function syncOnce(local: LocalFile, index: number): Promise<UploadResult> {
    const firstCopy = firstCopies.get(local.sha256);
    if (firstCopy) {
      const first = await firstCopy;
      return { ...first, file: local.file, outcome: first.outcome === 'failed' ? 'failed' : 'unchanged' };
    }
    const result = sync(local, `${index + 1} of ${files.length}`);
    firstCopies.set(local.sha256, result);
    return result;
  }

  const published = new Set([...known.values()].filter(({ status }) => status === 'Published').map(({ id }) => id));
  async function settle(result: UploadResult, index: number): Promise<UploadResult> {
    const { assetId } = result;
    if (assetId === null || result.outcome === 'failed' || published.has(assetId)) return result;
    showProgress(`Waiting for the checks on ${index + 1} of ${files.length}`);
    return orFail(result, () => licet.assets.waitUntilPublished(assetId).then(() => result));
  }

  const sent = await pMap(files, syncOnce, { concurrency: FILES_AT_A_TIME });
  const results = request.wait && !request.dryRun ? await pMap(sent, settle, { concurrency: FILES_AT_A_TIME }) : sent;
  return { results, stoppedBy };
}

async function stopsEveryFile(licet: Licet, error: LicetError): Promise<boolean> {
  if (!(error instanceof LicetConnectionError)) return error.status === 401;
  // One file can break its own connection, by vanishing halfway for instance.
  return licet.system.getHealth({ maxRetries: 0 }).then(
    () => false,
    () => true,
  );
}
