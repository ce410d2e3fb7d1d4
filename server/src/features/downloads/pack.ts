import { SECOND } from '../../platform/clock';
import type { PreparedDownloadRow } from '../../platform/database/tables/downloads';
import { recordEvent } from '../../platform/events/log';
import type { Job } from '../../platform/jobs/job';
import { isOutOfSpace } from '../../platform/outages';
import { Problem } from '../../platform/problems';
import type { Services } from '../../platform/services';
import { type Change, transact } from '../../platform/transaction';
import { storageFull } from '../files/limits';
import { contentKey, storeOriginal } from '../files/receive-file';
import { contentsOf } from './contents';
import { assetsOf } from './entitled-assets';
import { zipStream } from './zip-stream';

const PROGRESS_EVERY_MS = 2 * SECOND;
const EVENTS = { Pending: 'download.progressed', Ready: 'download.ready', Failed: 'download.failed' } as const;

export const packDownload: Job<'downloads.pack'> = {
  maxAttempts: 3,
  concurrency: 2,
  async run(services, { downloadId: id }) {
    const { db, storage } = services;
    const download = await db('prepared_downloads').where({ id, status: 'Pending' }).first();
    if (!download) return;
    try {
      const { byteSize, sha256 } = await storeOriginal(storage, id, pack(services, download));
      const ready = { status: 'Ready', packed_bytes: download.total_bytes, byte_size: byteSize, sha256 } as const;
      await transact(services, (change) => advance(change, id, ready));
    } catch (error) {
      const refusal = isOutOfSpace(error) ? storageFull() : error;
      if (!(refusal instanceof Problem)) throw error;
      await transact(services, (change) => advance(change, id, { status: 'Failed', failure: refusal.message }));
    }
    // Dropped while it was being written, so nothing else knows of its bytes.
    if (!(await db('prepared_downloads').where({ id }).first('id'))) await storage.remove(contentKey(id));
  },
  giveUp: (change, { downloadId }) =>
    advance(change, downloadId, { status: 'Failed', failure: 'The server could not pack the files. Try again.' }),
};

async function* pack(services: Services, download: PreparedDownloadRow): AsyncGenerator<Buffer> {
  const { clock } = services;
  const entries = await contentsOf(services, download, await assetsOf(services, download));
  let bytes = 0;
  let toldAt = clock.now();
  for await (const chunk of zipStream(entries, new Date(download.created_at))) {
    yield chunk;
    bytes += chunk.length;
    if (clock.now() < toldAt + PROGRESS_EVERY_MS) continue;
    const packed_bytes = Math.min(bytes, download.total_bytes);
    await transact(services, (change) => advance(change, download.id, { status: 'Pending', packed_bytes }));
    toldAt = clock.now();
  }
}

async function advance(
  change: Change,
  id: string,
  values: Partial<PreparedDownloadRow> & Pick<PreparedDownloadRow, 'status'>,
): Promise<void> {
  const { db } = change;
  const download = await db('prepared_downloads').where({ id, status: 'Pending' }).forUpdate().first('account_id');
  if (!download) return;
  await db('prepared_downloads').where({ id }).update(values);
  await recordEvent(change, { type: EVENTS[values.status], subjectId: id, audience: [download.account_id], data: {} });
}
