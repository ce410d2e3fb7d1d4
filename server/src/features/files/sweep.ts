import { DAY, HOUR } from '../../platform/clock';
import type { Job } from '../../platform/jobs/job';
import { removeLeftovers } from '../../platform/temp-folder';
import { contentKey, discardFile } from './receive-file';
import { removeParts } from './resumable/parts';

/**
 * Every object has a row from before its first byte, so the sweep never has to list the store. One that did would
 * empty it the day the server was started on the wrong database.
 */
export const sweepUploads: Job<'files.sweep'> = {
  everyMs: HOUR,
  async run(services) {
    const { db, storage, clock, settings } = services;
    // An hour after each was last given out, so that no request can still be using it.
    const cutoff = clock.now() - HOUR;

    for (const id of await db('upload_holds').where('expires_at', '<', cutoff).pluck('id')) {
      await discardFile(services, id);
    }

    for (const { id, status } of await db('uploads').where('expires_at', '<', cutoff).select('id', 'status')) {
      await removeParts(services, id);
      if (status !== 'Finished') await storage.remove(contentKey(id));
      await db('uploads').where({ id }).delete();
    }

    const unused = db('files')
      .whereNull('used_at')
      .where('created_at', '<', cutoff - DAY);
    for (const id of await unused.pluck('id')) {
      await storage.remove(contentKey(id));
      await db('files').where({ id }).delete();
    }

    await removeLeftovers(settings.tempDir);
    await storage.removeUnfinished?.(cutoff - DAY);
  },
};
