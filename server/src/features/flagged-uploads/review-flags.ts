import pMap from 'p-map';
import type { Schema } from '../../platform/api';
import { iso } from '../../platform/clock';
import { byId, present, unique } from '../../platform/collections';
import { fromJson } from '../../platform/database/json';
import type { FlaggedUploadRow } from '../../platform/database/tables/flagged-uploads';
import type { Context, Handler } from '../../platform/handler';
import { readPage } from '../../platform/pagination';
import { found } from '../../platform/problems';
import { transact } from '../../platform/transaction';
import { loadAccounts } from '../accounts/present';
import { isListed } from '../assets/listing';
import { inSeconds, presentStoredSide, roundScore } from '../match/present-side';
import { recordAction } from '../operator/record-action';
import { derivesFrom } from './raise-flag';

export const listFlaggedUploads: Handler<'listFlaggedUploads'> = async (request) => {
  const { db, query } = request;
  const { status = 'Open' } = query;
  const flags = db('flagged_uploads').join('assets', 'assets.id', 'flagged_uploads.asset_id');
  if (status === 'Dismissed') flags.whereNotNull('dismissed_at');
  else if (status === 'Suspended') flags.whereNull('dismissed_at').whereNotNull('suspended_at');
  else flags.whereNull('dismissed_at').whereNull('suspended_at');

  const order = { table: 'flagged_uploads', column: 'created_at', direction: 'desc', defaultCount: 10 } as const;
  const page = await readPage<FlaggedUploadRow>(db, flags, order, query);
  return { ...page, results: await presentFlags(request, page.results, status) };
};

export const dismissFlaggedUpload: Handler<'dismissFlaggedUpload'> = (request) =>
  setDismissed(request, request.path.id, true);

export const reopenFlaggedUpload: Handler<'reopenFlaggedUpload'> = (request) =>
  setDismissed(request, request.path.id, false);

function setDismissed(context: Context, id: string, isDismissed: boolean): Promise<void> {
  return transact(context, async (change) => {
    const { db, now } = change;
    const flag = found(await db('flagged_uploads').where({ id }).forUpdate().first(), 'flag');
    if ((flag.dismissed_at !== null) === isDismissed) return;
    await db('flagged_uploads')
      .where({ id })
      .update({ dismissed_at: isDismissed ? now : null });
    const type = isDismissed ? 'deployment.upload_flag_dismissed' : 'deployment.upload_flag_reopened';
    await recordAction(change, type, id, { assetId: flag.asset_id, originalAssetId: flag.original_asset_id });
  });
}

async function presentFlags(
  context: Context,
  flags: FlaggedUploadRow[],
  status: Schema<'FlaggedUploadStatus'>,
): Promise<Schema<'FlaggedUpload'>[]> {
  const { db } = context;
  const mediaIds = unique(flags.flatMap((flag) => [flag.media_id, flag.original_media_id]));
  const assetIds = unique(flags.flatMap((flag) => [flag.asset_id, flag.original_asset_id]));
  const files = byId(await db('asset_media').whereIn('id', mediaIds));
  const assets = byId(await db('assets').whereIn('id', assetIds));
  const account = await loadAccounts(db, unique([...assets.values()].map((asset) => asset.owner_id)));

  async function side(
    mediaId: string,
    shared: Parameters<typeof presentStoredSide>[3],
  ): Promise<Schema<'FlaggedAsset'>> {
    const media = present(files.get(mediaId), 'file');
    const asset = present(assets.get(media.asset_id), 'asset');
    return {
      id: asset.id,
      title: asset.title,
      owner: account(asset.owner_id),
      visibility: asset.visibility,
      isListed: isListed(asset),
      isSuspended: asset.suspended_at !== null,
      uploadedAt: iso(media.created_at),
      file: await presentStoredSide(context, asset, media, shared),
    };
  }

  async function presentFlag(flag: FlaggedUploadRow): Promise<Schema<'FlaggedUpload'>> {
    const { score, basis, regions, isMirrored = false, ...times } = fromJson(flag.likeness);
    const upload = present(assets.get(flag.asset_id), 'asset');
    return {
      id: flag.id,
      status,
      matchScore: roundScore(score),
      basis,
      isMirrored,
      durationSeconds: inSeconds(times.durationMs),
      isDeclaredDerivative: await derivesFrom(context, upload, flag.original_asset_id),
      upload: await side(flag.media_id, { region: regions?.inCopy, startMs: times.copyStartMs }),
      original: await side(flag.original_media_id, { region: regions?.inOriginal, startMs: times.originalStartMs }),
      createdAt: iso(flag.created_at),
    };
  }
  return pMap(flags, presentFlag, { concurrency: 4 });
}
