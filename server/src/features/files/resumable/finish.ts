import type { UploadRow } from '../../../platform/database/tables/uploads';
import type { Handler } from '../../../platform/handler';
import { enqueueJob, type Job } from '../../../platform/jobs/job';
import { isOutOfSpace } from '../../../platform/outages';
import { Problem } from '../../../platform/problems';
import type { Services } from '../../../platform/services';
import { transact } from '../../../platform/transaction';
import { storageFull } from '../limits';
import { contentKey, storeOriginal } from '../receive-file';
import { findResumable, presentResumable, UPLOAD_LIFETIME_MS } from './load';
import { readParts, removeParts } from './parts';

/** Answers at once, however large the file: a job joins the parts, and the caller asks until it has. */
export const finishUpload: Handler<'finishUpload'> = async (request) => {
  const upload = await transact(request, async (change): Promise<UploadRow> => {
    const row = await findResumable(change, request.path.id, 'lock');
    const { id, received_bytes, byte_size } = row;
    if (received_bytes < byte_size) {
      throw new Problem('wrong-state', `Only ${received_bytes} of the file's ${byte_size} bytes have arrived.`);
    }
    if (row.status !== 'Receiving') return row;

    // A failure is reported once, and the next call tries again.
    const changes: Partial<UploadRow> = row.join_failure
      ? { join_failure: null }
      : { status: 'Joining', expires_at: change.now + UPLOAD_LIFETIME_MS };
    await change.db('uploads').where({ id }).update(changes);
    if (row.join_failure) return row;
    await enqueueJob(change, 'files.join', { uploadId: id });
    return { ...row, ...changes };
  });

  if (upload.join_failure === 'storage-full') throw storageFull();
  if (upload.join_failure) throw new Problem('internal', 'The server could not put the file together. Try again.');
  return presentResumable(request, upload);
};

export const joinUpload: Job<'files.join'> = {
  concurrency: 2,
  maxAttempts: 3,

  async run(services, { uploadId: id }) {
    const { db, clock, log } = services;
    const upload = await db('uploads').where({ id }).where('expires_at', '>', clock.now()).first();
    if (!upload) return;
    try {
      if (upload.status !== 'Finished') await join(services, upload);
    } catch (err) {
      if (!isOutOfSpace(err)) throw err;
      log.error({ err }, 'There is no room to join an upload');
      return recordFailure(services, id, 'storage-full');
    }
    await removeParts(services, id);
  },

  giveUp: (change, { uploadId }) => recordFailure(change, uploadId, 'internal'),
};

async function join(services: Services, upload: UploadRow): Promise<void> {
  const { id, account_id, uploaded_by, filename, byte_size } = upload;
  const { sha256 } = await storeOriginal(services.storage, id, wholeFile(services, upload));

  const isWanted = await transact(services, async ({ db, now }) => {
    const current = await db('uploads').where({ id }).forUpdate().first();
    if (current?.status === 'Finished') return true;
    if (!current || current.expires_at <= now) return false;
    await db('files').insert({ id, account_id, uploaded_by, filename, byte_size, sha256, created_at: now });
    await db('uploads')
      .where({ id })
      .update({ status: 'Finished', join_failure: null, expires_at: now + UPLOAD_LIFETIME_MS });
    return true;
  });
  if (!isWanted) await services.storage.remove(contentKey(id));
}

/** Fails before the end if parts are missing, so that a repeated join cannot replace the file with less. */
async function* wholeFile(services: Services, { id, byte_size }: UploadRow): AsyncGenerator<Buffer> {
  let bytes = 0;
  for await (const chunk of readParts(services, id)) {
    bytes += chunk.length;
    yield chunk;
  }
  if (bytes !== byte_size) throw new Error(`The parts of upload ${id} hold ${bytes} of its ${byte_size} bytes.`);
}

async function recordFailure({ db }: Services, id: string, failure: UploadRow['join_failure']): Promise<void> {
  await db('uploads').where({ id, status: 'Joining' }).update({ status: 'Receiving', join_failure: failure });
}
