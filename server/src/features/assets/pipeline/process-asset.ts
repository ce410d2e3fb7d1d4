import { ScannerAway } from '../../../adapters/scanner/scanner';
import { SECOND } from '../../../platform/clock';
import type { AssetRow, MediaRow } from '../../../platform/database/tables/assets';
import { enqueueJob, type Job } from '../../../platform/jobs/job';
import type { Services } from '../../../platform/services';
import { type Change, transact } from '../../../platform/transaction';
import { addFingerprints } from '../../match/stored-fingerprints';
import { inNextVersion, loadMedia, lockAssets } from '../load';
import { announceProgress } from './announce-progress';
import { checkMedia, rejected, type Verdict } from './check-media';
import { settleAsset } from './settle-asset';
import { markPreviews } from './watermark';

const SCANNER_AWAY = 'The malware scanner is away. The files will be checked as soon as it is back.';
export const GIVEN_UP = 'could not be processed after several tries. Upload it again.';

interface Checked {
  id: string;
  verdict: Verdict;
}

/** Checks an asset's new files, then publishes or rejects it. */
export const processAsset: Job<'assets.process' | 'assets.process_slow'> = {
  // One more than two cores can work on, since each spends part of its time waiting for the disk and the database.
  concurrency: 3,
  maxAttempts: 5,

  async run(services, { assetId }, markDone) {
    try {
      const last = await checkNewFiles(services, assetId);
      await transact(services, async (change) => {
        await conclude(change, assetId, last);
        await markDone?.(change);
      });
      return undefined;
    } catch (error) {
      if (!(error instanceof ScannerAway)) throw error;
      await sayWhatFilesWaitFor(services, assetId, SCANNER_AWAY);
      return { postponeMs: 5 * SECOND, reason: error.message };
    }
  },

  // Nothing stays Pending for good.
  async giveUp(change, { assetId }) {
    const [asset] = await lockAssets(change, [assetId]);
    if (!asset) return;
    for (const media of await loadMedia(change.db, [assetId])) {
      await saveVerdict(change, { id: media.id, verdict: rejected(media, 'unreadable', GIVEN_UP) });
    }
    await settleAsset(change, asset);
  },
};

/** Saves each verdict as it comes, but for the last, which is returned if it can wait to commit with the outcome. */
async function checkNewFiles(services: Services, assetId: string): Promise<Checked | undefined> {
  const { db, scanner } = services;
  const files = await db('asset_media')
    .join('assets', 'assets.id', 'asset_media.asset_id')
    .where('asset_id', assetId)
    .whereNull('removed_in')
    .orderBy('position')
    .select<(MediaRow & Pick<AssetRow, 'watermarked_at'>)[]>('asset_media.*', 'watermarked_at');
  const unchecked = files.filter((file) => file.status === 'Pending' && inNextVersion(file));
  if (unchecked.some((file) => file.waiting_for) && (!scanner || (await scanner.isUp()))) {
    await sayWhatFilesWaitFor(services, assetId, null);
  }
  for (const media of unchecked) {
    const checked = { id: media.id, verdict: await checkMedia(services, media) };
    if (media === unchecked.at(-1) && media.watermarked_at === null) return checked;
    await transact(services, (change) => saveVerdict(change, checked));
  }
  await markPreviews(services, assetId);
  return undefined;
}

async function conclude(change: Change, assetId: string, last: Checked | undefined): Promise<void> {
  const [asset] = await lockAssets(change, [assetId]);
  if (!asset) return;
  if (last) {
    await saveVerdict(change, last);
    // The watermark was switched on meanwhile, and its own job may have run before there were previews to mark.
    if (asset.watermarked_at !== null) await enqueueJob(change, 'assets.watermark', { assetId }, { mergeKey: assetId });
  }
  await settleAsset(change, asset);
}

async function saveVerdict(change: Change, { id, verdict: { fingerprints, ...verdict } }: Checked): Promise<void> {
  const isSaved = await change
    .db('asset_media')
    .where({ id, status: 'Pending', removal_asked_at: null })
    .update(verdict);
  if (isSaved && fingerprints) await addFingerprints(change, id, fingerprints);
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
