import { authorize } from '../../access/rules';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { present } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { PreparedDownloadRow } from '../../platform/database/tables/downloads';
import type { Context } from '../../platform/handler';
import { found, Problem } from '../../platform/problems';
import type { LinkedFile } from '../files/signed-links';
import { assetsOf } from './entitled-assets';

export async function findDownload({ db, actor, clock }: Context, id: string): Promise<PreparedDownloadRow> {
  const own = db('prepared_downloads').where({ id, account_id: actor.accountId });
  return found(await own.where('expires_at', '>', clock.now()).first(), 'download');
}

/** The ZIP, if the project is entitled to all that is in it now. */
export async function entitledZip(context: Context, id: string): Promise<LinkedFile> {
  const download = await findDownload(context, id);
  authorize(context.actor, 'project.download', { owner_id: download.account_id });
  await assetsOf(context, download);
  if (download.status !== 'Ready')
    throw new Problem('wrong-state', download.failure ?? 'This download is still being prepared.');
  const { filename, byte_size, sha256 } = download;
  return { file_id: id, filename, byte_size: present(byte_size, 'size'), sha256: present(sha256, 'hash') };
}

export function presentDownload(download: PreparedDownloadRow): Schema<'PreparedDownload'> {
  return {
    id: download.id,
    projectId: download.project_id,
    assets: fromJson(download.items).map(({ assetId }) => assetId),
    status: download.status,
    failure: download.failure ?? undefined,
    filename: download.filename,
    fileCount: download.file_count,
    totalBytes: download.total_bytes,
    packedBytes: download.packed_bytes,
    createdAt: iso(download.created_at),
    expiresAt: iso(download.expires_at),
  };
}
