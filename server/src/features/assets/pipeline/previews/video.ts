import { FfmpegFailure, statedSeconds } from '../../../../adapters/ffmpeg';
import { clipKey } from '../../../files/derivatives';
import { AUDIO_CODEC, storeClip, storePreviews, type Studio, VIDEO_CODEC } from './store';

const CLIP_SECONDS = 10;
/** Square pixels inside 650 × 650, never enlarged, with the even sides that H.264 needs. ffmpeg has turned it upright. */
const SHRINK = 'min(1,650/max(iw*sar,ih))';
const FIT = `scale='max(2,round(iw*sar*${SHRINK}/2)*2)':'max(2,round(ih*${SHRINK}/2)*2)',setsar=1`;

/** Answers the duration as ffmpeg sees it, which a fragmented file does not state. */
export async function previewVideo(
  studio: Studio,
  mediaId: string,
  path: string,
  seconds: number | undefined,
): Promise<number | undefined> {
  const source = { path, demuxer: 'mov' } as const;
  // Many videos fade in from black.
  const fromSecond = seconds && seconds > 2 ? Math.min(seconds / 4, 3) : 0;
  const frame = ['-map', '0:V:0', '-vf', FIT, '-frames:v', '1', '-c:v', 'png', '-f', 'image2pipe', '-'];
  let poster = await studio.ffmpeg.run([{ ...source, fromSecond }], frame);
  // A still picture with a long sound track has no later frame.
  if (poster.bytes.length === 0) poster = await studio.ffmpeg.run([source], frame);
  if (poster.bytes.length === 0) throw new FfmpegFailure('No frame could be decoded.');
  await storePreviews(studio, mediaId, poster.bytes);

  const tracks = ['-map', '0:V:0', '-map', '0:a:0?', '-t', String(CLIP_SECONDS), '-vf', FIT, '-fpsmax', '30'];
  await storeClip(studio, clipKey(mediaId), [source], [...tracks, ...VIDEO_CODEC, ...AUDIO_CODEC]);

  return statedSeconds(poster.report);
}
