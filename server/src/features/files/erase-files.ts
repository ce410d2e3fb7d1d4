import { inBatches } from '../../platform/collections';
import { enqueueJob, type Job } from '../../platform/jobs/job';
import type { Change } from '../../platform/transaction';

/** Storage cannot roll back, so the bytes go only after the change that drops their rows has committed. */
export async function eraseAfterCommit(change: Change<unknown>, keys: string[]): Promise<void> {
  for (const batch of inBatches(keys, 200)) await enqueueJob(change, 'files.erase', { keys: batch });
}

export const eraseStoredFiles: Job<'files.erase'> = {
  async run({ storage }, { keys }) {
    for (const key of keys) await storage.remove(key);
  },
};
