import type { Schema } from '../../platform/api';
import { DAY } from '../../platform/clock';
import type { FileRow } from '../../platform/database/tables/assets';
import type { Context, Handler } from '../../platform/handler';
import { invalidField } from '../../platform/problems';
import { type Change, transact } from '../../platform/transaction';
import { eraseAfterCommit } from './erase-files';
import { readFilename } from './filenames';
import { claimRoom } from './limits';
import { contentKey } from './receive-file';

const PATH_PREFIX = 'uploads/';

export const uploadFile: Handler<'uploadFile'> = (request) =>
  transact(request, async (change) => {
    const { db, actor, body, http, now } = change;
    // The contract is satisfied by a text field of that name too.
    if (!http.file) throw invalidField('/file', 'file must be a file, not a text field.');
    const { id, byteSize, sha256 } = http.file;
    const filename = readFilename(body.filename ?? http.file.filename, body.filename ? '/filename' : '/file');
    if (byteSize === 0) throw invalidField('/file', `${filename} is empty.`);

    await claimRoom(change, id, byteSize);
    const file = { id, filename, byte_size: byteSize, sha256 };
    await db('files').insert({ ...file, account_id: actor.accountId, uploaded_by: actor.userId, created_at: now });
    await db('upload_holds').where({ id }).delete();
    return presentFile(file);
  });

export function uploadPath(fileId: string): string {
  return PATH_PREFIX + fileId;
}

export function presentFile(file: Pick<FileRow, 'id' | 'filename' | 'byte_size' | 'sha256'>): Schema<'UploadedFile'> {
  return { path: uploadPath(file.id), filename: file.filename, byteSize: file.byte_size, sha256: file.sha256 };
}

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

/** Gives its room back now, rather than at the sweep. One that has been kept is left alone. */
export async function dropUnusedUpload(change: Change<unknown>, id: string): Promise<void> {
  const wasUnused = await change.db('files').where({ id }).whereNull('used_at').delete();
  if (wasUnused) await eraseAfterCommit(change, [contentKey(id)]);
}
