import { HOUR } from '../../platform/clock';
import type { MediaRow } from '../../platform/database/tables/assets';
import { enqueueJob, type Job } from '../../platform/jobs/job';
import { FINGERPRINT_FORMAT, type Fingerprint } from '../../platform/matching/fingerprint';
import type { Matcher } from '../../platform/matching/engine';
import { pixelSource } from '../../platform/matching/picture/decode';
import { fingerprintsOfPicture } from '../../platform/matching/picture/register-picture';
import type { Services } from '../../platform/services';
import { transact } from '../../platform/transaction';
import { decodeImage } from '../assets/pipeline/previews/image';
import { FileRejection } from '../assets/pipeline/rejection';
import { withLocalCopy } from '../files/local-copy';
import { fingerprintRecording, RECORDINGS } from './fingerprint-recording';
import { addFingerprints, dropFingerprints } from './stored-fingerprints';

const FILES_PER_RUN = 20;

/** Fingerprints the files that were published while matching was off or ffmpeg failed or was missing, or in an earlier format. */
export const renewFingerprints: Job<'fingerprints.renew'> = {
  everyMs: HOUR,
  async run(services) {
    const { db, matcher, ffmpeg } = services;
    if (!matcher) return;
    const files = await db('asset_media')
      .where('fingerprint_format', '<', FINGERPRINT_FORMAT)
      .where({ status: 'Saved', removed_in: null })
      .whereNotIn('content_type', ffmpeg ? [] : Object.keys(RECORDINGS))
      .limit(FILES_PER_RUN);
    for (const media of files) await renew(services, matcher, media);
    if (files.length < FILES_PER_RUN) return;
    await transact(services, (change) => enqueueJob(change, 'fingerprints.renew', {}, { mergeKey: 'schedule' }));
  },
};

async function renew(services: Services, matcher: Matcher, media: MediaRow): Promise<void> {
  const fingerprints = await fingerprintsOf(services, matcher, media);
  await transact(services, async (change) => {
    const isDue = await change
      .db('asset_media')
      .where({ id: media.id, removed_in: null, fingerprint_format: media.fingerprint_format })
      .update({ fingerprint_format: FINGERPRINT_FORMAT });
    if (!isDue) return;
    await dropFingerprints(change, [media.id]);
    await addFingerprints(change, media.id, fingerprints);
  });
}

async function fingerprintsOf(services: Services, matcher: Matcher, media: MediaRow): Promise<Fingerprint[]> {
  const demuxer = RECORDINGS[media.content_type ?? ''];
  try {
    // What ffmpeg fails at now is not tried again, or a damaged file would be decoded every hour.
    return await withLocalCopy(services, media.file_id, async (path) =>
      demuxer
        ? (await fingerprintRecording(services, path, demuxer)).fingerprints
        : fingerprintsOfPicture(matcher, pixelSource((await decodeImage(path)).open)),
    );
  } catch (err) {
    if (!(err instanceof FileRejection)) throw err;
    services.log.warn({ err, mediaId: media.id }, 'A file could not be fingerprinted');
    return [];
  }
}
