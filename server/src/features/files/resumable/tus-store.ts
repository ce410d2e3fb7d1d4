import type { Readable } from 'node:stream';
import { DataStore, Upload } from '@tus/server';
import { iso } from '../../../platform/clock';
import type { Context } from '../../../platform/handler';
import { Problem } from '../../../platform/problems';
import { transact } from '../../../platform/transaction';
import { readFilename } from '../filenames';
import { claimRoom } from '../limits';
import { findResumable, presentResumable, UPLOAD_LIFETIME_MS } from './load';
import { appendParts, removeParts } from './parts';

export const TUS_EXTENSIONS = ['creation', 'expiration', 'termination'];

/** One account's uploads, as the tus server sees them. State is in the database, so any server can take any request. */
export class TusStore extends DataStore {
  override extensions = TUS_EXTENSIONS;

  constructor(private readonly context: Context) {
    super();
  }

  override async create(upload: Upload): Promise<Upload> {
    const { id, size = 0, metadata } = upload;
    const filename = readFilename(metadata?.filename ?? metadata?.name ?? '', '/upload-metadata', 'header');
    if (size === 0) throw new Problem('invalid-request', `${filename} is empty.`);

    await transact(this.context, async (change) => {
      await claimRoom(change, id, size);
      await change.db('uploads').insert({
        id,
        account_id: change.actor.accountId,
        uploaded_by: change.actor.userId,
        filename,
        byte_size: size,
        received_bytes: 0,
        part_count: 0,
        status: 'Receiving',
        expires_at: change.now + UPLOAD_LIFETIME_MS,
      });
      // The request's answer, which thus commits with its idempotency key.
      return presentResumable(change, await findResumable(change, id));
    });
    return upload;
  }

  override async getUpload(id: string): Promise<Upload> {
    const row = await findResumable(this.context, id);
    return new Upload({
      id,
      size: row.byte_size,
      offset: row.received_bytes,
      metadata: { filename: row.filename },
      // The library counts an upload's lifetime from this date, by the system's clock. Ours starts again with each part.
      creation_date: iso(row.expires_at - UPLOAD_LIFETIME_MS + (Date.now() - this.context.clock.now())),
    });
  }

  override write(content: Readable, id: string, offset: number): Promise<number> {
    return appendParts(this.context, id, offset, content);
  }

  override async remove(id: string): Promise<void> {
    await transact(this.context, async (change) => {
      const upload = await findResumable(change, id, 'lock');
      if (upload.status === 'Finished') {
        throw new Problem(
          'wrong-state',
          'This upload has finished. Its file is deleted after a day unless it is used.',
        );
      }
      // The row stays for the sweep, as a request or the join may still be writing.
      await change.db('uploads').where({ id }).update({ expires_at: change.now });
    });
    await removeParts(this.context, id);
  }

  override getExpiration(): number {
    return UPLOAD_LIFETIME_MS;
  }
}
