import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import type { Storage } from '../../adapters/storage/storage';
import { HOUR, MINUTE } from '../../platform/clock';
import type { ReceivedFile } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { missingPart } from '../../platform/outages';
import type { Services } from '../../platform/services';
import { transact } from '../../platform/transaction';
import { assertRoom, claimRoom, type Storer, type Uploader } from './limits';

/** How far an upload may run ahead of the room that it has claimed. */
const UNCLAIMED_BYTES = 16 * 1024 * 1024;
const HOLD_MS = HOUR;
const RENEWAL_MS = 10 * MINUTE;

export function contentKey(fileId: string): string {
  return `originals/${fileId}`;
}

/** Streams a file into storage, hashing it on the way. Originals are never altered afterwards. */
export async function storeOriginal(
  storage: Storage,
  id: string,
  content: AsyncIterable<Buffer> | Iterable<Buffer>,
): Promise<Pick<ReceivedFile, 'byteSize' | 'sha256'>> {
  const hash = createHash('sha256');
  let byteSize = 0;
  async function* measured(): AsyncGenerator<Buffer> {
    for await (const chunk of content) {
      hash.update(chunk);
      byteSize += chunk.length;
      yield chunk;
    }
  }
  await storage.write(contentKey(id), Readable.from(measured(), { objectMode: false }));
  return { byteSize, sha256: hash.digest('hex') };
}

/** For a file that the server writes itself, which no limit may refuse. The sweep clears its hold. */
export async function storeOwnFile(
  { db, actor, clock, storage }: Storer,
  content: AsyncIterable<Buffer> | Iterable<Buffer>,
): Promise<Omit<ReceivedFile, 'filename'>> {
  const id = newId();
  await db('upload_holds').insert({ id, account_id: actor.accountId, byte_size: 0, expires_at: clock.now() + HOLD_MS });
  return { id, ...(await storeOriginal(storage, id, content)) };
}

export interface IncomingFile {
  content: AsyncIterable<Buffer>;
  filename: string;
  /** The least that is known to be coming. A stream may say nothing of its size. */
  expectedBytes: number;
}

/** Stores a file that comes in one request, holding room for it in the account as it grows. */
export async function receiveFile(context: Uploader, incoming: IncomingFile): Promise<ReceivedFile> {
  const { db, actor, clock, storage } = context;
  const id = newId();
  let held = { bytes: 0, at: clock.now() };

  async function hold(bytes: number): Promise<void> {
    await transact(context, async (change) => {
      await claimRoom(change, id, bytes);
      await change
        .db('upload_holds')
        .where({ id })
        .update({ byte_size: bytes, expires_at: change.now + HOLD_MS });
    });
    held = { bytes, at: clock.now() };
  }

  async function* withinLimits(): AsyncGenerator<Buffer> {
    let bytes = 0;
    for await (const chunk of incoming.content) {
      bytes += chunk.length;
      const needed = Math.max(bytes, incoming.expectedBytes);
      if (needed > held.bytes + UNCLAIMED_BYTES || clock.now() > held.at + RENEWAL_MS) await hold(needed);
      yield chunk;
    }
  }

  await assertRoom(context, id, incoming.expectedBytes);
  await db('upload_holds').insert({ id, account_id: actor.accountId, byte_size: 0, expires_at: held.at + HOLD_MS });
  try {
    return { id, filename: incoming.filename, ...(await storeOriginal(storage, id, withinLimits())) };
  } catch (error) {
    // Asking a store that is away to remove it would keep the caller waiting again.
    await (missingPart(error) === 'file store' ? leaveToSweep(context, id) : discardFile(context, id));
    throw error;
  }
}

/** For a file whose hold is still there. If this fails, the sweep tries again. */
export async function discardFile(services: Services, id: string): Promise<void> {
  const { db, storage, log } = services;
  try {
    // This also waits for a commit whose answer was lost, and which may still be under way.
    await leaveToSweep(services, id);
    if (!(await db('files').where({ id }).first('id'))) await storage.remove(contentKey(id));
    await db('upload_holds').where({ id }).delete();
  } catch (err) {
    log.warn({ err }, 'Could not discard an upload');
  }
}

/** Gives the account its room back at once. */
async function leaveToSweep({ db, clock }: Services, id: string): Promise<void> {
  await db('upload_holds').where({ id }).update({ expires_at: clock.now() });
}
