import type { Schema } from '../../platform/api';
import { fromJson } from '../../platform/database/json';
import type { AssetRow, MediaRow } from '../../platform/database/tables/assets';
import type { Context } from '../../platform/handler';
import { clipLink, presentPreviews } from '../files/previews';

export function presentMedia(media: MediaRow): Schema<'Media'> {
  return {
    id: media.id,
    type: media.type,
    filename: media.filename,
    status: media.status,
    waitingFor: (media.status === 'Pending' && media.waiting_for) || undefined,
    failedStep: media.failed_step ?? undefined,
    failure: media.failure ?? undefined,
    byteSize: media.byte_size,
    sha256: media.sha256,
    contentType: media.content_type ?? undefined,
    width: media.width ?? undefined,
    height: media.height ?? undefined,
    durationSeconds: media.duration_ms === null ? undefined : media.duration_ms / 1000,
    entryCount: media.entry_count ?? undefined,
    previewNote: media.preview_note ?? undefined,
    scan: media.scanned_at === null ? 'not-scanned' : 'clean',
  };
}

export function presentWithClip(
  context: Context,
  asset: AssetRow,
  media: MediaRow,
  isListed: boolean,
): Schema<'Media'> {
  const audience = { isPublic: isListed && media.added_in !== null, isMarked: asset.watermarked_at !== null };
  return { ...presentMedia(media), clipUrl: clipLink(context, media, audience) };
}

export function presentAssetPreviews(
  context: Context,
  asset: AssetRow,
  media: MediaRow[],
  isListed: boolean,
): Schema<'Previews'> {
  const alignment = fromJson(asset.preview_alignment);
  const isMarked = asset.watermarked_at !== null;
  if (isMarked && media.some((file) => file.id === asset.preview_media_id && file.marked_at === null)) {
    return { alignment, isBeingMarked: true };
  }
  return presentPreviews(context, { mediaId: asset.preview_media_id, alignment, isPublic: isListed, isMarked });
}

export function waitingFor(media: MediaRow[]): string {
  const held = media.find((file) => file.status === 'Pending' && file.waiting_for);
  return held?.waiting_for ?? 'Its files are being checked and its previews made.';
}
