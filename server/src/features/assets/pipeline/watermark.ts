import { createWriteStream } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import sharp from 'sharp';
import { FfmpegFailure } from '../../../adapters/ffmpeg';
import type { MediaRow } from '../../../platform/database/tables/assets';
import type { Job } from '../../../platform/jobs/job';
import type { Services } from '../../../platform/services';
import { transact } from '../../../platform/transaction';
import { clipKey, previewKey } from '../../files/derivatives';
import { hasPicturedClip } from '../../files/previews';
import { withScratchFile } from '../../files/scratch-file';
import { announceProgress } from './announce-progress';
import { drawMark } from './previews/mark';
import { storeClip, storePreviews, type Studio, VIDEO_CODEC } from './previews/store';

export const watermarkAsset: Job<'assets.watermark'> = {
  concurrency: 2,
  async run(services, { assetId }) {
    await markPreviews(services, assetId);
    await transact(services, (change) => announceProgress(change, assetId));
  },
};

/** Makes the marked copies that a watermarked asset lacks. Those of earlier versions too, which licenses show. */
export async function markPreviews(services: Services, assetId: string): Promise<void> {
  const { db, storage, clock, ffmpeg } = services;
  const unmarked = await db('asset_media')
    .join('assets', 'assets.id', 'asset_media.asset_id')
    .where('assets.id', assetId)
    .whereNotNull('assets.watermarked_at')
    .whereNotNull('previewed_at')
    .whereNull('marked_at')
    .select<MediaRow[]>('asset_media.*');

  for (const media of unmarked) {
    const picture = sharp(await buffer(await storage.read(previewKey(media.id, 'lg'))));
    const { width, height } = await picture.metadata();
    const mark = await drawMark(width, height);
    await storePreviews(
      services,
      media.id,
      await picture
        .composite([{ input: mark }])
        .png()
        .toBuffer(),
      true,
    );

    const isClipMarked = ffmpeg && hasPicturedClip(media) && (await markClip({ ...services, ffmpeg }, media.id, mark));
    const now = clock.now();
    await db('asset_media')
      .where({ id: media.id })
      .update({ marked_at: now, ...(isClipMarked && { clip_marked_at: now }) });
  }
}

/** A clip has the size of its poster, so one mark fits both. A clip that cannot be marked is not served. */
function markClip(studio: Studio, mediaId: string, mark: Buffer): Promise<boolean> {
  return withScratchFile(studio, (clip) =>
    withScratchFile(studio, async (overlay) => {
      await pipeline(await studio.storage.read(clipKey(mediaId)), createWriteStream(clip));
      await writeFile(overlay, mark);
      const inputs = [{ path: clip, demuxer: 'mov' } as const, { path: overlay, demuxer: 'png_pipe' } as const];
      try {
        await storeClip(studio, clipKey(mediaId, true), inputs, [
          '-filter_complex',
          'overlay',
          ...VIDEO_CODEC,
          '-c:a',
          'copy',
        ]);
        return true;
      } catch (err) {
        if (!(err instanceof FfmpegFailure)) throw err;
        studio.log.warn({ err, mediaId }, 'A clip could not be watermarked');
        return false;
      }
    }),
  );
}
