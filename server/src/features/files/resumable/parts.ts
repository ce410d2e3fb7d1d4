import { Readable } from 'node:stream';
import type { Context } from '../../../platform/handler';
import { newId } from '../../../platform/ids';
import { missingPart } from '../../../platform/outages';
import { Problem } from '../../../platform/problems';
import type { Services } from '../../../platform/services';
import { transact } from '../../../platform/transaction';
import { eraseStored } from '../erase-files';
import { findResumable, UPLOAD_LIFETIME_MS } from './load';

/** A long request is stored in parts of about this size, which is the most that a crash can lose. */
const PART_BYTES = 32 * 1024 * 1024;
const MAX_PARTS = 50_000;

const partKey = (id: string): string => `parts/${id}`;

export function wrongOffset(): Problem {
  return new Problem('wrong-state', 'The upload is at another offset. Ask for it with HEAD, and go on from there.');
}

/** Adds bytes to the end of an upload, and resolves to its new offset. */
export async function appendParts(
  context: Context,
  uploadId: string,
  offset: number,
  content: AsyncIterable<Buffer>,
): Promise<number> {
  const chunks = content[Symbol.asyncIterator]();
  let next = await chunks.next();
  let end = offset;

  async function* part(start: number): AsyncGenerator<Buffer> {
    while (!next.done && end - start < PART_BYTES) {
      end += next.value.length;
      yield next.value;
      next = await chunks.next();
    }
  }

  while (!next.done) {
    const start = end;
    const id = newId();
    await context.db('upload_parts').insert({ id, upload_id: uploadId, position: null });
    try {
      await context.storage.write(partKey(id), Readable.from(part(start), { objectMode: false }));
      await attachPart(context, { id, uploadId, start, end });
    } catch (error) {
      // A commit can take effect and still report a failure, so the row decides, once that commit has let go of it.
      const row = await context.db('upload_parts').where({ id }).forUpdate().first();
      // While the store is away, it is left to go with the upload's other parts.
      if (row?.position === null && missingPart(error) !== 'file store') await removePart(context, id);
      throw error;
    }
  }
  return end;
}

/** Requests hold no lock while bytes move. Of two that race from one offset, on any servers, the first here wins. */
function attachPart(
  context: Context,
  part: { id: string; uploadId: string; start: number; end: number },
): Promise<void> {
  return transact(context, async (change) => {
    const { db, now } = change;
    const upload = await findResumable(change, part.uploadId, 'lock');
    if (upload.received_bytes !== part.start) throw wrongOffset();
    if (upload.part_count >= MAX_PARTS) {
      const limit = MAX_PARTS.toLocaleString('en-US');
      throw new Problem('too-large', `An upload can have ${limit} parts. Start again with larger chunks.`);
    }
    await db('upload_parts').where({ id: part.id }).update({ position: upload.part_count });
    await db('uploads')
      .where({ id: upload.id })
      .update({ received_bytes: part.end, part_count: upload.part_count + 1, expires_at: now + UPLOAD_LIFETIME_MS });
  });
}

export async function* readParts({ db, storage }: Services, uploadId: string): AsyncGenerator<Buffer> {
  const parts = db('upload_parts').where({ upload_id: uploadId }).whereNotNull('position').orderBy('position');
  for (const id of await parts.pluck('id')) yield* await storage.read(partKey(id));
}

export async function removeParts(services: Services, uploadId: string): Promise<void> {
  const ids = await services.db('upload_parts').where({ upload_id: uploadId }).pluck('id');
  for (const id of ids) await removePart(services, id);
}

async function removePart(services: Services, id: string): Promise<void> {
  await eraseStored(services, [partKey(id)]);
  await services.db('upload_parts').where({ id }).delete();
}
