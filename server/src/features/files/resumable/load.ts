import type { Schema } from '../../../platform/api';
import { DAY, iso } from '../../../platform/clock';
import type { UploadRow } from '../../../platform/database/tables/uploads';
import type { Context } from '../../../platform/handler';
import { Problem } from '../../../platform/problems';
import { presentFile } from '../uploads';

/** How long an upload is kept after its last bytes. */
export const UPLOAD_LIFETIME_MS = DAY;

const gone = (): Problem => new Problem('not-found', 'That upload was not found, or it has expired. Start it again.');

export async function findResumable({ db, actor, clock }: Context, id: string, lock?: 'lock'): Promise<UploadRow> {
  const query = db('uploads').where({ id, account_id: actor.accountId }).where('expires_at', '>', clock.now());
  const upload = await (lock ? query.forUpdate() : query).first();
  if (!upload) throw gone();
  return upload;
}

export async function presentResumable({ db, origin }: Context, upload: UploadRow): Promise<Schema<'ResumableUpload'>> {
  const { id, status, filename } = upload;
  const file = status === 'Finished' ? await db('files').where({ id }).first() : undefined;
  if (status === 'Finished' && !file) throw gone();
  return {
    id,
    url: `${origin}/api/files/uploads/${id}`,
    status,
    filename,
    byteSize: upload.byte_size,
    receivedBytes: upload.received_bytes,
    expiresAt: iso(upload.expires_at),
    file: file && presentFile(file),
  };
}
