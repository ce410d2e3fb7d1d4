import type { Schema } from '../../../platform/api';
import type { MediaRow } from '../../../platform/database/tables/assets';
import type { Services } from '../../../platform/services';
import { truncate } from '../../../platform/text';
import { withLocalCopy } from '../../files/local-copy';
import { contentKey } from '../../files/receive-file';
import { formatOf, imageFormat } from '../formats';
import { type Findings, inspect } from './inspect';
import { FileRejection } from './rejection';
import { assertClean } from './scan';

export type Verdict = Pick<MediaRow, 'status'> & Findings;

export function rejected(media: MediaRow, reason: Schema<'RejectionReason'>, predicate: string): Verdict {
  return { status: 'Rejected', failed_step: reason, failure: truncate(`${media.filename} ${predicate}`, 600) };
}

/** The scan comes first, so that no parser opens a file that is known to be harmful. */
export async function checkMedia(services: Services, media: MediaRow): Promise<Verdict> {
  const { scanner, storage, clock } = services;
  try {
    if (scanner) await assertClean(scanner, await storage.read(contentKey(media.file_id)), media.byte_size);
    const findings = await withLocalCopy(services, media.file_id, (path) => inspect(services, media, path));
    return { ...findings, status: 'Saved', scanned_at: scanner ? clock.now() : null };
  } catch (error) {
    if (!(error instanceof FileRejection)) throw error;
    const advice = error.reason === 'file-type' ? ` ${await adviceFor(services, media)}` : '';
    const verdict = rejected(media, error.reason, error.message + advice);
    return error.malware ? { ...verdict, malware: truncate(error.malware, 200) } : verdict;
  }
}

async function adviceFor({ db }: Services, media: MediaRow): Promise<string> {
  const asset = await db('assets').where({ id: media.asset_id }).first('type');
  return (asset && media.type === 'Source' ? formatOf[asset.type] : imageFormat).advice;
}
