import { existsSync } from 'node:fs';
import path from 'node:path';
import { type Licet, LicetConnectionError, LicetError } from '@licet/sdk';
import pMap from 'p-map';
import { CliError } from '../exit-codes';
import { reasonFor } from '../failures';
import type { KnownAsset, KnownMedia } from '../upload/entry';
import { hashFile } from '../upload/hash-files';
import { patiently } from '../patiently';
import { startMeter } from '../upload/progress';
import { exportedFiles } from './exported-files';

export interface FailedDownload {
  file: string;
  reason: string;
}

/** Puts the assets' files where their export names them. One that is already there and whole is not fetched again. */
export async function downloadFiles(
  licet: Licet,
  assets: KnownAsset[],
  folder: string,
  { force, concurrency }: { force?: boolean; concurrency: number },
): Promise<FailedDownload[]> {
  const files = assets.flatMap(exportedFiles);
  const meter = startMeter(
    'Downloading',
    files.length,
    files.map(({ media }) => media),
  );
  const failed: FailedDownload[] = [];
  // Ending the downloads, and not the process, leaves no part of a file behind.
  const stop = new AbortController();
  const interrupt = (): void => stop.abort(new CliError('Stopped. Run the same command to go on.', 'interrupted'));

  async function download(media: KnownMedia, file: string): Promise<void> {
    if (stop.signal.aborted) return;
    let counted = 0;
    try {
      if (existsSync(file) && hashFile(file) === media.sha256) return;
      // It may be an edit that has not been uploaded yet.
      if (existsSync(file) && !force) throw new Error('Another file has this name. Add --force to replace it.');
      await patiently(() =>
        licet.files.download(() => licet.files.getOwnedMediaLink(media.id), file, {
          signal: stop.signal,
          onProgress({ receivedBytes }) {
            meter.moved(receivedBytes - counted);
            counted = receivedBytes;
          },
        }),
      );
    } catch (error) {
      if (error instanceof LicetConnectionError || (error instanceof LicetError && error.status === 401))
        stop.abort(error);
      failed.push({ file, reason: reasonFor(error) });
    } finally {
      meter.passed(media.byteSize - counted);
      meter.finishedOne();
    }
  }

  process.once('SIGINT', interrupt);
  await pMap(files, (each) => download(each.media, path.join(folder, each.path)), { concurrency });
  process.off('SIGINT', interrupt);
  meter.stop();
  stop.signal.throwIfAborted();
  return failed;
}
