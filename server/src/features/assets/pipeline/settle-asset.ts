import type { Schema } from '../../../platform/api';
import type { AssetRow, MediaRow } from '../../../platform/database/tables/assets';
import { recordEvent } from '../../../platform/events/log';
import type { Change } from '../../../platform/transaction';
import { dropFingerprints } from '../../match/stored-fingerprints';
import { inCurrentVersion, inNextVersion, loadMedia } from '../load';
import { rejectionOf } from '../present';
import { saveAsset } from '../save';

/**
 * Once no staged file of a locked asset is unchecked: makes them the next version, or rejects. A Published asset stays
 * as it was then.
 */
export async function settleAsset(change: Change, asset: AssetRow): Promise<void> {
  const media = await loadMedia(change.db, [asset.id]);
  const next = media.filter(inNextVersion);
  if (next.some((file) => file.status === 'Pending')) return;

  const rejection = rejectionOf(next);
  if (rejection) return reject(change, asset, rejection);
  if (media.some((file) => inCurrentVersion(file) !== inNextVersion(file))) await publish(change, asset, media);
}

async function reject(change: Change, asset: AssetRow, rejection: Schema<'Rejection'>): Promise<void> {
  if (asset.status === 'Rejected') return;
  if (asset.status === 'Pending') {
    await saveAsset(change, asset, { status: 'Rejected' });
  } else {
    await dropStagedChange(change, asset);
  }
  const data = { title: asset.title, ...rejection };
  await recordEvent(change, { type: 'asset.rejected', subjectId: asset.id, audience: [asset.owner_id], data });
}

/** All of it, removals too: a file that was to be replaced is still served, and must not vanish from its owner's view. */
async function dropStagedChange({ db, now }: Change, asset: AssetRow): Promise<void> {
  const staged = { asset_id: asset.id, removed_in: null };
  await db('asset_media').where(staged).whereNotNull('added_in').update({ removal_asked_at: null });
  await db('asset_media').where(staged).whereNull('added_in').update({ removal_asked_at: now });
}

async function publish(change: Change, asset: AssetRow, media: MediaRow[]): Promise<void> {
  const { db, now } = change;
  const files = media.filter(inNextVersion);
  const version = asset.status === 'Published' ? asset.version + 1 : asset.version;
  const staged = { asset_id: asset.id, removed_in: null };
  // Rows and bytes of earlier versions stay, because licenses refer to them.
  if (files.length < media.length) {
    await dropFingerprints(change, db('asset_media').where(staged).whereNotNull('removal_asked_at').select('id'));
    await db('asset_media').where(staged).whereNotNull('removal_asked_at').update({ removed_in: version });
  }
  await db('asset_media').where(staged).whereNull('added_in').update({ added_in: version });

  const previewed = files.filter((file) => file.previewed_at !== null);
  const preview = previewed.find((file) => file.type === 'Preview') ?? previewed[0];
  await saveAsset(change, asset, {
    status: 'Published',
    version,
    preview_media_id: preview?.id ?? null,
    published_at: asset.published_at || now,
  });

  const sources = files
    .filter((file) => file.type === 'Source')
    .map(({ filename, byte_size: byteSize, sha256 }) => ({ filename, byteSize, sha256 }));
  await recordEvent(change, {
    type: 'asset.published',
    subjectId: asset.id,
    audience: [asset.owner_id],
    data: {
      asset: { id: asset.id, ownerId: asset.owner_id, type: asset.type, title: asset.title, version, files: sources },
    },
  });
}
