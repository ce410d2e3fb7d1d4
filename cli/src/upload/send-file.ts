import { createHash } from 'node:crypto';
import path from 'node:path';
import type { Licet, UploadedFile } from '@licet/sdk';
import type { Entry, LocalFile } from './entry';
import { patiently } from '../patiently';
import { FileProblem } from './problems';
import type { Meter } from './progress';

/** The SDK sends a smaller file in one request, and so has nothing to resume. */
const RESUMED_BYTES = 16 * 1024 * 1024;

/** Answers with the upload's `path`. */
export async function sendFile(licet: Licet, file: LocalFile, entry: Entry, meter: Meter): Promise<string> {
  // macOS keeps accents apart from their letters.
  const filename = path.basename(file.path).normalize('NFC');
  let counted = 0;
  let isResuming = false;
  let resumedBytes = 0;

  const send = (idempotencyKey?: string): Promise<UploadedFile> =>
    patiently(() =>
      licet.files.upload(file.path, {
        filename,
        idempotencyKey,
        onResumable: () => (isResuming = true),
        onProgress({ sentBytes }) {
          (isResuming ? meter.passed : meter.moved)(sentBytes - counted);
          if (isResuming) resumedBytes += sentBytes;
          [counted, isResuming] = [sentBytes, false];
        },
      }),
    );

  try {
    let stored = await send(file.byteSize > RESUMED_BYTES ? resumeKey(file, filename, entry) : undefined);
    // The earlier run may have sent part of a file that was being written.
    if (stored.sha256 !== file.sha256 && resumedBytes > 0) stored = await send();
    if (stored.sha256 === file.sha256) return stored.path;
    throw new FileProblem(`What arrived differs from ${filename}. Did it change during the run?`);
  } finally {
    meter.passed(file.byteSize - counted);
  }
}

/** The same key finds the same upload, from any machine. Two rows with one file must not write to one upload. */
function resumeKey({ sha256 }: LocalFile, filename: string, { assetId, details, sources }: Entry): string {
  const identity = assetId ?? details.externalId ?? sources.map((source) => source.sha256);
  return createHash('sha256')
    .update(JSON.stringify([sha256, filename, identity]))
    .digest('hex');
}
