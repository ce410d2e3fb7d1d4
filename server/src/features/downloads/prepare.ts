import { authorize } from '../../access/rules';
import { DAY } from '../../platform/clock';
import { unique } from '../../platform/collections';
import { toJson } from '../../platform/database/json';
import type { PreparedDownloadRow } from '../../platform/database/tables/downloads';
import { recordEvent } from '../../platform/events/log';
import type { Context, Handler } from '../../platform/handler';
import { newId } from '../../platform/ids';
import { enqueueJob } from '../../platform/jobs/job';
import { Problem } from '../../platform/problems';
import { limitRate } from '../../platform/rate-limits';
import { type Change, transact } from '../../platform/transaction';
import { portableName } from '../../../../common/portable-names';
import { lockAccount } from '../accounts/lock-account';
import { findProject } from '../projects/load';
import { chooseAssets } from './entitled-assets';
import { findDownload, presentDownload } from './load';
import { dropDownloads } from './sweep';

const MAX_FILES = 10_000;
/** For one download, and for all that an account keeps at a time. */
const MAX_BYTES = 50e9;

export const prepareDownload: Handler<'prepareDownload'> = async (request) => {
  await limitRate(request, [['preparedFile', request.actor.userId]]);
  return transact(request, async (change) => {
    const { db, actor, body, now } = change;
    const project = await findProject(change, body.projectId);
    authorize(actor, 'project.download', project);
    const assets = await chooseAssets(change, project.id, unique(body.assets));
    const files = assets.flatMap(({ frozen }) => frozen.media);
    const totalBytes = files.reduce((sum, file) => sum + file.byteSize, 0);
    if (files.length > MAX_FILES || totalBytes > MAX_BYTES)
      throw new Problem('too-large', 'A download holds up to 10,000 files and 50 GB. Select fewer assets.');
    await makeRoom(change, totalBytes);

    const download: PreparedDownloadRow = {
      id: newId(),
      account_id: actor.accountId,
      project_id: project.id,
      items: toJson(assets.map(({ licenseId, assetId, version }) => ({ licenseId, assetId, version }))),
      status: 'Pending',
      failure: null,
      filename: portableName(`${project.name}.zip`),
      file_count: files.length,
      total_bytes: totalBytes,
      packed_bytes: 0,
      byte_size: null,
      sha256: null,
      created_at: now,
      expires_at: now + DAY,
    };
    await db('prepared_downloads').insert(download);
    await enqueueJob(change, 'downloads.pack', { downloadId: download.id });
    await recordEvent(change, {
      type: 'download.requested',
      subjectId: download.id,
      audience: [actor.accountId],
      data: { name: download.filename, projectId: project.id, assetIds: assets.map(({ assetId }) => assetId) },
    });
    return presentDownload(download);
  });
};

export const getPreparedDownload: Handler<'getPreparedDownload'> = async (request) =>
  presentDownload(await findDownload(request, request.path.id));

/** A finished download can be prepared again, so the oldest give way. */
async function makeRoom(change: Change<Context>, bytes: number): Promise<void> {
  const { db, actor } = change;
  await lockAccount(change, actor.accountId);
  const kept = await db('prepared_downloads')
    .where({ account_id: actor.accountId })
    .whereNot({ status: 'Failed' })
    .orderBy(['created_at', 'id'])
    .select('id', 'status', 'total_bytes');

  let excess = kept.reduce((sum, download) => sum + download.total_bytes, bytes - MAX_BYTES);
  const dropped: string[] = [];
  for (const { id, status, total_bytes } of kept) {
    if (excess <= 0 || status === 'Pending') continue;
    dropped.push(id);
    excess -= total_bytes;
  }
  if (excess > 0)
    throw new Problem('limit-reached', 'An account prepares up to 50 GB at a time. Wait for its other downloads.');
  await dropDownloads(change, dropped);
}
