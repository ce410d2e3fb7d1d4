import { z } from 'zod';
import { listedAssets } from '../../access/visibility';
import type { Schema } from '../../platform/api';
import { HOUR } from '../../platform/clock';
import type { Context, Handler } from '../../platform/handler';
import { notFound } from '../../platform/problems';
import { readSigned, sign } from '../../platform/signatures';
import { askerOf, askerSchema, loadAsker } from './asker';

const USE = 'preview';

const signatureSchema = z.tuple([z.string(), z.number(), askerSchema]);

export function previewKey(mediaId: string, size: Schema<'PreviewSize'>): string {
  return `previews/${mediaId}.${size}.webp`;
}

export interface PreviewSource {
  mediaId: string | null;
  alignment: Schema<'PreviewAlignment'>;
  /** Whether it is the current preview of a Public asset. Any other link is signed. */
  isPublic: boolean;
}

export function presentPreviews(
  { keyring, clock, origin, actor }: Context,
  { mediaId, alignment, isPublic }: PreviewSource,
): Schema<'Previews'> {
  if (!mediaId) return { alignment };
  // Rounded to the hour, so that the link stays the same long enough for a browser to cache it.
  const expires = (Math.floor(clock.now() / HOUR) + 2) * HOUR;
  const query = isPublic ? '' : `?signature=${sign(keyring, USE, [mediaId, expires, askerOf(actor)])}`;
  const url = (size: Schema<'PreviewSize'>): string => `${origin}/api/files/previews/${mediaId}/${size}${query}`;
  return { sm: url('sm'), md: url('md'), lg: url('lg'), xxl: url('lg'), alignment };
}

export const getPreview: Handler<'getPreview'> = async ({ db, storage, keyring, clock, path, query }) => {
  const [signedId, expires = 0, asker] =
    signatureSchema.safeParse(readSigned(keyring, USE, query.signature ?? '')).data ?? [];
  const isSigned =
    asker && signedId === path.mediaId && expires > clock.now() && (await loadAsker({ db, clock }, asker));
  const previewed = db('asset_media').where('asset_media.id', path.mediaId).whereNotNull('previewed_at');
  if (!isSigned) {
    previewed
      .join('assets', 'assets.id', 'asset_media.asset_id')
      .where('assets.preview_media_id', path.mediaId)
      .where(listedAssets);
  }
  const media = await previewed.first<{ id: string } | undefined>('asset_media.id');
  if (!media) throw notFound('preview');

  const key = previewKey(media.id, path.size);
  return {
    contentType: 'image/webp',
    byteSize: await storage.size(key),
    etag: `${media.id}-${path.size}`,
    // Private, so that no shared cache goes on serving it after the asset turns Private.
    cacheControl: 'private, max-age=600',
    open: (range) => storage.read(key, range),
  };
};
