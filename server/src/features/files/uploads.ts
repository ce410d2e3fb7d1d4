import { DAY, HOUR } from '../../platform/clock';
import type { FileRow } from '../../platform/database/tables/assets';
import type { Context, Handler } from '../../platform/handler';
import type { Job } from '../../platform/jobs/job';
import { invalidField } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { readFilename } from './filenames';
import { contentKey } from './receive-file';

const PATH_PREFIX = 'uploads/';

export const uploadFile: Handler<'uploadFile'> = (request) =>
  transact(request, async ({ db, actor, body, http, now }) => {
    // The contract is satisfied by a text field of that name too.
    if (!http.file) throw invalidField('/file', 'file must be a file, not a text field.');
    const { id, byteSize, sha256 } = http.file;
    const filename = readFilename(body.filename ?? http.file.filename, body.filename ? '/filename' : '/file');
    if (byteSize === 0) throw invalidField('/file', `${filename} is empty.`);

    await db('files').insert({
      id,
      account_id: actor.accountId,
      uploaded_by: actor.userId,
      filename,
      byte_size: byteSize,
      sha256,
      created_at: now,
    });
    return { path: PATH_PREFIX + id, filename, byteSize, sha256 };
  });

/** The upload behind a `path`, if it was issued to the caller's account and has not been left unused for a day. */
export async function findUpload({ db, actor, clock }: Context, path: string, pointer: string): Promise<FileRow> {
  const id = path.startsWith(PATH_PREFIX) ? path.slice(PATH_PREFIX.length) : '';
  const file = await db('files').where({ id, account_id: actor.accountId, erased_at: null }).first();
  if (file && (file.used_at !== null || file.created_at > clock.now() - DAY)) return file;
  throw invalidField(pointer, 'That path is not an upload of this account, or it has expired. Upload the file again.');
}

export async function keepUpload({ db, now }: Change<unknown>, file: FileRow): Promise<void> {
  await db('files').where({ id: file.id }).whereNull('used_at').update({ used_at: now });
}

export const sweepUploads: Job<'files.sweep'> = {
  everyMs: HOUR,
  async run({ db, storage, clock }) {
    // An hour after findUpload last gave it out, so that no request can still be taking it.
    const abandoned = await db('files')
      .whereNull('used_at')
      .where('created_at', '<', clock.now() - DAY - HOUR)
      .pluck('id');
    for (const id of abandoned) {
      await storage.remove(contentKey(id));
      await db('files').where({ id }).delete();
    }
  },
};
