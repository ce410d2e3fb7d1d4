import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import type { Picture } from '../../platform/pdf/content';
import type { Services } from '../../platform/services';
import { isListed } from '../assets/listing';
import { previewKey } from '../files/derivatives';
import { contentKey } from '../files/receive-file';
import type { Case } from './case';
import type { Pictures } from './notice-annexes';

/** A provider may pass a notice on or publish it, so it shows of a work only what the marketplace does. */
export async function loadPictures(services: Services, { evidence, works }: Case): Promise<Pictures> {
  const originals = new Map<string, Picture>();
  if (!evidence?.previewId) return { originals };
  for (const { asset, found } of works) {
    const mediaId = asset.preview_media_id;
    const isOfAnotherFile = found.likeness?.regions && found.likeness.mediaId !== mediaId;
    // A recording's picture is its poster or its waveform, which does not show what was copied.
    const isRecording = found.likeness?.originalStartSeconds !== undefined;
    if (!mediaId || !isListed(asset) || isOfAnotherFile || isRecording) continue;
    const isMarked = asset.watermarked_at !== null;
    const drawn = services
      .db('asset_media')
      .where({ id: mediaId })
      .whereNotNull(isMarked ? 'marked_at' : 'previewed_at');
    if (await drawn.first('id'))
      originals.set(asset.id, await readPicture(services, previewKey(mediaId, 'md', isMarked)));
  }
  return { copy: await readPicture(services, contentKey(evidence.previewId)), originals };
}

/** A PDF cannot hold WebP. */
async function readPicture({ storage }: Services, key: string): Promise<Picture> {
  const { data, info } = await sharp(await buffer(await storage.read(key)))
    .flatten({ background: '#ffffff' })
    .jpeg({ quality: 85 })
    .toBuffer({ resolveWithObject: true });
  return { jpeg: data, width: info.width, height: info.height };
}
