import { createReadStream } from 'node:fs';
import { Readable } from 'node:stream';
import type { Ffmpeg, FfmpegInput } from '../../../../adapters/ffmpeg';
import type { Services } from '../../../../platform/services';
import { previewKey } from '../../../files/derivatives';
import { withScratchFile } from '../../../files/scratch-file';
import { type RenderedImage, renderImage } from './image';

export interface Studio extends Services {
  ffmpeg: Ffmpeg;
}

/** H.264 in this form plays in every browser. */
export const VIDEO_CODEC = ['-c:v', 'libx264', '-preset', 'veryfast', '-crf', '26', '-pix_fmt', 'yuv420p'];
export const AUDIO_CODEC = ['-c:a', 'aac', '-b:a', '96k', '-ac', '2', '-ar', '44100'];

export async function storePreviews(
  { storage }: Services,
  mediaId: string,
  picture: string | Buffer,
  isMarked: boolean = false,
): Promise<RenderedImage> {
  const rendered = await renderImage(picture);
  await Promise.all(
    [...rendered.previews].map(([size, bytes]) =>
      storage.write(previewKey(mediaId, size, isMarked), Readable.from(bytes)),
    ),
  );
  return rendered;
}

export function storeClip(studio: Studio, key: string, inputs: FfmpegInput[], encoding: string[]): Promise<void> {
  return withScratchFile(studio, async (path) => {
    await studio.ffmpeg.run(inputs, [...encoding, '-movflags', '+faststart', '-f', 'mp4', path]);
    await studio.storage.write(key, createReadStream(path));
  });
}
