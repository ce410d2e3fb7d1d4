import { HOUR } from '../../platform/clock';
import { inBatches } from '../../platform/collections';
import type { Job } from '../../platform/jobs/job';
import { type Change, transact } from '../../platform/transaction';
import { eraseAfterCommit } from '../files/erase-files';
import { contentKey } from '../files/receive-file';

export async function dropDownloads(change: Change<unknown>, ids: string[]): Promise<void> {
  for (const batch of inBatches(ids, 500)) await change.db('prepared_downloads').whereIn('id', batch).delete();
  await eraseAfterCommit(change, ids.map(contentKey));
}

export const sweepDownloads: Job<'downloads.sweep'> = {
  everyMs: HOUR,
  run: (services) =>
    transact(services, async (change) => {
      await dropDownloads(
        change,
        await change.db('prepared_downloads').where('expires_at', '<=', change.now).pluck('id'),
      );
    }),
};
