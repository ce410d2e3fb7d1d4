import { fromJson } from '../../platform/database/json';
import type { JobRow } from '../../platform/database/tables/platform';
import type { JobPayloads } from '../../platform/jobs/catalogue';
import type { Services } from '../../platform/services';
import type { Change } from '../../platform/transaction';
import { inNextVersion, loadMedia, lockAssets } from '../assets/load';
import { GIVEN_UP } from '../assets/pipeline/process-asset';

/** Why running the job again would do nothing, or the wrong thing. */
export async function obstacleTo({ db, clock }: Services, job: JobRow): Promise<string | undefined> {
  if (job.kind === 'downloads.pack') return 'The download has failed. The person was asked to prepare it again.';
  if (job.kind === 'mail.link') {
    const { tokenId } = fromJson<JobPayloads['mail.link']>(job.payload);
    const isLive = await db('mail_tokens').where({ id: tokenId }).where('expires_at', '>', clock.now()).first('id');
    return isLive ? undefined : 'Its link has expired or was replaced. The person must ask for a new one.';
  }
  if (job.kind.startsWith('assets.process')) {
    const { assetId } = fromJson<JobPayloads['assets.process']>(job.payload);
    // Giving up on a Published asset drops the owner's whole change, removals too, so that cannot be restored.
    const canReopen = (await abandonedFiles({ db }, assetId)).length > 0;
    return canReopen ? undefined : 'Its files are no longer waiting. The owner was asked to upload them again.';
  }
  return undefined;
}

/** Undoes what the job's `giveUp` left behind. */
export async function reopen(change: Change, job: JobRow): Promise<void> {
  if (!job.kind.startsWith('assets.process')) return;
  const { db, now } = change;
  const { assetId } = fromJson<JobPayloads['assets.process']>(job.payload);
  await lockAssets(change, [assetId]);
  const files = await abandonedFiles(change, assetId);
  await db('asset_media').whereIn('id', files).update({ status: 'Pending', failed_step: null, failure: null });
  await db('assets').where({ id: assetId, status: 'Rejected' }).update({ status: 'Pending', updated_at: now });
}

async function abandonedFiles({ db }: Pick<Services, 'db'>, assetId: string): Promise<string[]> {
  const media = await loadMedia(db, [assetId]);
  return media.filter((file) => inNextVersion(file) && file.failure?.endsWith(GIVEN_UP)).map((file) => file.id);
}
