import type { Job } from '../../../platform/jobs/job';
import { transact } from '../../../platform/transaction';
import { inNextVersion, loadMedia } from '../load';
import { checkMedia, rejected } from './check-media';
import { settleAsset } from './settle-asset';

const UNCHECKED = { status: 'Pending', removal_asked_at: null } as const;
export const GIVEN_UP = 'could not be processed after several tries. Upload it again.';

/** Checks an asset's new files, then publishes or rejects it. */
export const processAsset: Job<'asset.process'> = {
  concurrency: 2,
  maxAttempts: 5,

  async run(services, { assetId }) {
    for (const media of await loadMedia(services.db, [assetId])) {
      if (media.status !== 'Pending' || !inNextVersion(media)) continue;
      const verdict = await checkMedia(services, media);
      await services
        .db('asset_media')
        .where({ id: media.id, ...UNCHECKED })
        .update(verdict);
    }
    await transact(services, (change) => settleAsset(change, assetId));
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
