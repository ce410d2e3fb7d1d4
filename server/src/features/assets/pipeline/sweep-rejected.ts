import { DAY, HOUR } from '../../../platform/clock';
import type { Job } from '../../../platform/jobs/job';
import { derivativeKeys } from '../../files/derivatives';
import { eraseStored } from '../../files/erase-files';
import { contentKey } from '../../files/receive-file';
import { GIVEN_UP } from './process-asset';

/** Deletes the bytes of uploads that were rejected wherever they were used. The rows stay, with their reasons. */
export const sweepRejected: Job<'assets.sweep'> = {
  everyMs: HOUR,
  async run(services) {
    const { db, clock } = services;
    const stillNeeded = db('asset_media as other')
      .whereRaw('other.file_id = files.id')
      .where(
        (use) =>
          void use
            .whereNot('other.status', 'Rejected')
            .orWhere('other.created_at', '>', clock.now() - DAY)
            // An operator can still run its job again.
            .orWhere(
              (open) => void open.where('other.failure', 'like', `%${GIVEN_UP}`).whereNull('other.removal_asked_at'),
            ),
      );
    const rejected = await db('asset_media')
      .join('files', 'files.id', 'asset_media.file_id')
      .where('asset_media.status', 'Rejected')
      .whereNull('files.erased_at')
      .whereNotExists(stillNeeded)
      .whereNotIn('files.id', db('license_contracts').select('file_id'))
      .select<{ id: string; file_id: string }[]>('asset_media.id', 'asset_media.file_id');

    for (const { id, file_id } of rejected) {
      await eraseStored(services, [...derivativeKeys(id), contentKey(file_id)]);
      await db('files').where({ id: file_id }).update({ erased_at: clock.now() });
    }
  },
};
