import { MINUTE } from '../../platform/clock';
import { inBatches } from '../../platform/collections';
import { enqueueJob, type Job } from '../../platform/jobs/job';
import type { Services } from '../../platform/services';
import { type Change, transact } from '../../platform/transaction';
import { isBackupRunning } from './backup-hold';

/** Storage cannot roll back, so the bytes go only after the change that drops their rows has committed. */
export async function eraseAfterCommit(change: Change<unknown>, keys: string[]): Promise<void> {
  for (const batch of inBatches(keys, 200)) await enqueueJob(change, 'files.erase', { keys: batch });
}

/** For objects that a row has counted on, and that a running backup may therefore need. */
export async function eraseStored(services: Services, keys: string[]): Promise<void> {
  if (await isBackupRunning(services)) return transact(services, (change) => eraseAfterCommit(change, keys));
  for (const key of keys) await services.storage.remove(key);
}

export const eraseStoredFiles: Job<'files.erase'> = {
  async run(services, { keys }) {
    if (await isBackupRunning(services)) return { postponeMs: MINUTE, reason: 'A backup is running.' };
    for (const key of keys) await services.storage.remove(key);
    return undefined;
  },
};
