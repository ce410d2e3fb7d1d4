import { ScannerAway } from '../../../adapters/scanner/scanner';
import { SECOND } from '../../../platform/clock';
import type { Job } from '../../../platform/jobs/job';
import type { Services } from '../../../platform/services';
import { transact } from '../../../platform/transaction';
import { inNextVersion, loadMedia } from '../load';
import { announceProgress } from './announce-progress';
import { checkMedia, rejected } from './check-media';
import { settleAsset } from './settle-asset';
import { markPreviews } from './watermark';

const UNCHECKED = { status: 'Pending', removal_asked_at: null } as const;
const SCANNER_AWAY = 'The malware scanner is away. The files will be checked as soon as it is back.';
export const GIVEN_UP = 'could not be processed after several tries. Upload it again.';

/** Checks an asset's new files, then publishes or rejects it. */
export const processAsset: Job<'asset.process' | 'asset.process_slow'> = {
  // One more than two cores can work on, since each spends part of its time waiting for the disk and the database.
  concurrency: 3,
  maxAttempts: 5,

  async run(services, { assetId }) {
    try {
      await checkNewFiles(services, assetId);
    } catch (error) {
      if (!(error instanceof ScannerAway)) throw error;
      await sayWhatFilesWaitFor(services, assetId, SCANNER_AWAY);
      return { postponeMs: 5 * SECOND, reason: error.message };
    }
    await markPreviews(services, assetId);
    await transact(services, (change) => settleAsset(change, assetId));
    return undefined;
  },

  // Nothing stays Pending for good.
  async giveUp(change, { assetId }) {
    for (const media of await loadMedia(change.db, [assetId])) {
      const verdict = rejected(media, 'unreadable', GIVEN_UP);
      await change
        .db('asset_media')
        .where({ id: media.id, ...UNCHECKED })
        .update(verdict);
    }
    await settleAsset(change, assetId);
  },
};

async function checkNewFiles(services: Services, assetId: string): Promise<void> {
  const { db, scanner } = services;
  const unchecked = (await loadMedia(db, [assetId])).filter((file) => file.status === 'Pending' && inNextVersion(file));
  if (unchecked.some((file) => file.waiting_for) && (!scanner || (await scanner.isUp()))) {
    await sayWhatFilesWaitFor(services, assetId, null);
  }
  for (const media of unchecked) {
    const verdict = await checkMedia(services, media);
    await db('asset_media')
      .where({ id: media.id, ...UNCHECKED })
      .update(verdict);
  }
}

function sayWhatFilesWaitFor(services: Services, assetId: string, waiting_for: string | null): Promise<void> {
  return transact(services, async (change) => {
    const changed = await change
      .db('asset_media')
      .where({ asset_id: assetId, status: 'Pending' })
      .whereRaw("coalesce(waiting_for, '') <> ?", [waiting_for ?? ''])
      .update({ waiting_for });
    if (changed > 0) await announceProgress(change, assetId);
  });
}
