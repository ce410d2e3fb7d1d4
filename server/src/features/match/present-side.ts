import { buffer } from 'node:stream/consumers';
import type { Schema } from '../../platform/api';
import type { AssetRow, MediaRow } from '../../platform/database/tables/assets';
import type { Services } from '../../platform/services';
import { previewKey } from '../files/derivatives';

type Side = Schema<'MatchSide'>;

const KINDS: Record<string, Side['kind'] | undefined> = { image: 'picture', audio: 'sound', video: 'video' };

export function asDataUri(webp: Buffer | undefined): string | undefined {
  return webp && `data:image/webp;base64,${webp.toString('base64')}`;
}

export function inSeconds(ms: number | undefined): number | undefined {
  return ms === undefined ? undefined : Math.round(ms) / 1000;
}

export function roundScore(score: number): number {
  // Downwards, so that the figure never passes a threshold that the score did not.
  return Math.floor(score * 1000 + 1e-9) / 1000;
}

/** An asset's file as one side of a match. The picture is in the answer, as a link would open its larger sizes too. */
export async function presentStoredSide(
  { storage }: Services,
  asset: AssetRow,
  media: MediaRow,
  { region, startMs }: { region: Side['region']; startMs: number | undefined },
): Promise<Side> {
  const kind = KINDS[media.content_type?.split('/')[0] ?? ''] ?? 'other';
  const isMarked = asset.watermarked_at !== null;
  const isReady = media.previewed_at !== null && (!isMarked || media.marked_at !== null);
  const picture = isReady ? await buffer(await storage.read(previewKey(media.id, 'md', isMarked))) : undefined;
  return {
    kind,
    filename: media.filename,
    picture: asDataUri(picture),
    isPoster: picture !== undefined && kind === 'video',
    region: picture && kind === 'picture' ? region : undefined,
    startSeconds: inSeconds(startMs),
  };
}
