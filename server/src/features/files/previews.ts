import type { Actor } from '../../access/actor';
import { assetsPreviewedBy, listedAssets } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import type { AssetRow, MediaRow } from '../../platform/database/tables/assets';
import type { Context, Download, Handler } from '../../platform/handler';
import { found, notFound } from '../../platform/problems';
import { clipKey, previewKey } from './derivatives';
import { signForViewer, viewerOf } from './viewer-signature';

type Signer = Pick<Context, 'keyring' | 'clock' | 'origin' | 'actor'>;
type Previewed = MediaRow & Pick<AssetRow, 'watermarked_at'>;

interface Audience {
  /** Whether it is a current preview of a Public asset. Any other link is signed. */
  isPublic: boolean;
  /** Changes the link, so that a browser does not show the copy that it kept. */
  isMarked?: boolean;
}

export interface PreviewSource extends Audience {
  mediaId: string | null;
  alignment: Schema<'PreviewAlignment'>;
}

function queryFor(signer: Signer, mediaId: string, { isPublic, isMarked }: Audience): string {
  const parameters = [!isPublic && `signature=${signForViewer(signer, 'preview', mediaId)}`, isMarked && 'marked=true'];
  const query = parameters.filter(Boolean).join('&');
  return query && `?${query}`;
}

export function presentPreviews(
  signer: Signer,
  { mediaId, alignment, ...audience }: PreviewSource,
): Schema<'Previews'> {
  if (!mediaId) return { alignment };
  const query = queryFor(signer, mediaId, audience);
  const url = (size: Schema<'PreviewSize'>): string => `${signer.origin}/api/files/previews/${mediaId}/${size}${query}`;
  return { sm: url('sm'), md: url('md'), lg: url('lg'), xxl: url('lg'), alignment };
}

/** A clip of sound alone has nothing to draw a watermark on. */
export function hasPicturedClip(media: MediaRow): boolean {
  return media.clipped_at !== null && media.content_type === 'video/mp4';
}

function isClipReady(media: MediaRow, isWatermarked: boolean): boolean {
  return (isWatermarked && hasPicturedClip(media) ? media.clip_marked_at : media.clipped_at) !== null;
}

export function clipLink(signer: Signer, media: MediaRow, audience: Required<Audience>): string | undefined {
  if (!isClipReady(media, audience.isMarked)) return undefined;
  return `${signer.origin}/api/files/clips/${media.id}${queryFor(signer, media.id, audience)}`;
}

/** Without a signature, only what a listed asset shows now: its one picture, and the clips of its current files. */
async function findPreviewed(
  context: Context<Actor>,
  what: 'preview' | 'clip',
  mediaId: string,
  signature: string | undefined,
): Promise<Previewed> {
  const { db, clock } = context;
  const viewer = await viewerOf(context, 'preview', mediaId, signature);
  const media = db('asset_media')
    .join('assets', 'assets.id', 'asset_media.asset_id')
    .where('asset_media.id', mediaId)
    .whereNotNull('previewed_at');
  // Decided again at each use, so that a link from a withdrawn offer stops at once.
  if (viewer) {
    media.where(assetsPreviewedBy(viewer.accountId, clock.now()));
  } else {
    media.where(listedAssets);
    if (what === 'preview') media.where('assets.preview_media_id', mediaId);
    else media.whereNotNull('added_in').whereNull('removed_in');
  }
  return found(await media.first<Previewed | undefined>('asset_media.*', 'assets.watermarked_at'), what);
}

async function serve({ storage }: Context<Actor>, key: string, contentType: string): Promise<Download> {
  return {
    contentType,
    byteSize: await storage.size(key),
    etag: key,
    // Private, so that no shared cache goes on serving it after the asset turns Private.
    cacheControl: 'private, max-age=600',
    open: (range) => storage.read(key, range),
  };
}

// The asset's setting decides, never the link, so a link from before the watermark cannot get round it.

export const getPreview: Handler<'getPreview'> = async (request) => {
  const media = await findPreviewed(request, 'preview', request.path.mediaId, request.query.signature);
  const isMarked = media.watermarked_at !== null;
  if (isMarked && media.marked_at === null) throw notFound('preview');
  return serve(request, previewKey(media.id, request.path.size, isMarked), 'image/webp');
};

export const getClip: Handler<'getClip'> = async (request) => {
  const media = await findPreviewed(request, 'clip', request.path.mediaId, request.query.signature);
  const isWatermarked = media.watermarked_at !== null;
  if (!isClipReady(media, isWatermarked)) throw notFound('clip');
  const isVideo = hasPicturedClip(media);
  return serve(request, clipKey(media.id, isWatermarked && isVideo), isVideo ? 'video/mp4' : 'audio/mp4');
};
