import { type Ffmpeg, FfmpegFailure } from '../../../adapters/ffmpeg';
import { RATE } from '../../../platform/matching/sound/bands';
import type { Still } from '../../../platform/matching/video/stills';
import { MOST_SECONDS, type Recording } from './survey';

const SIDE = 640;
/** Square pixels inside SIDE × SIDE, never enlarged. ffmpeg has turned it upright. */
const SHRINK = `min(1,${SIDE}/max(iw*sar,ih))`;
const FIT = `scale='max(2,round(iw*sar*${SHRINK}))':'max(2,round(ih*${SHRINK}))',setsar=1`;
/** Four minutes of Full HD. Of more, only the frames that stand alone can be decoded in time. */
const MOST_PIXEL_SECONDS = 1920 * 1080 * 240;
/** One JPEG's end, and the start of the next. */
const SEAM = Buffer.from('ffd9ffd8', 'hex');

export async function samplesOf(ffmpeg: Ffmpeg, { input }: Recording): Promise<Int16Array> {
  // Gaps are filled, so that a soundtrack keeps the frames' time.
  const mono = ['-af', `aresample=${RATE}:async=1:first_pts=0`, '-ac', '1', '-t', String(MOST_SECONDS)];
  const { bytes } = await ffmpeg.run([input], ['-map', '0:a:0', ...mono, '-f', 's16le', '-']);
  if (bytes.length === 0) throw new FfmpegFailure('No sound could be decoded.');
  return new Int16Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 1);
}

/** Frames from all over a video, with their own times. */
export async function stillsOf(
  ffmpeg: Ffmpeg,
  { input, pixels, seconds }: Recording,
  { everyMs, most }: { everyMs: number; most: number },
): Promise<Still[]> {
  const every = Math.max(everyMs / 1000, seconds / most);
  const turnOf = (time: string): string => `floor(${time}/${every}+0.001)`;
  const select = `select='isnan(prev_selected_t)+gt(${turnOf('t')},${turnOf('prev_selected_t')})'`;
  // Once their times are reported they are renumbered, or ffmpeg would repeat frames to keep a steady rate.
  const frames = ['-vf', `${select},${FIT},showinfo,settb=1,setpts=N`, '-r', '1', '-frames:v', String(most + 1)];
  // The bit rate stays out of the way unless frames are mostly noise, and then keeps them all within the output limit.
  const jpegs = ['-c:v', 'mjpeg', '-pix_fmt', 'yuvj420p', '-qmin', '3', '-b:v', '640k', '-f', 'image2pipe', '-'];
  const { bytes, report } = await ffmpeg.run(
    [{ ...input, onlyIntraFrames: pixels * seconds > MOST_PIXEL_SECONDS }],
    ['-map', '0:V:0', ...frames, ...jpegs],
  );

  const stills: Still[] = [];
  let start = 0;
  for (const [, time] of report.matchAll(/^\[Parsed_showinfo\S* @ \S+\] n: *\d+ .*?pts_time:(\S+)/gm)) {
    if (start >= bytes.length) break;
    const seam = bytes.indexOf(SEAM, start);
    const end = seam < 0 ? bytes.length : seam + 2;
    stills.push({ atMs: Math.max(0, Math.round(1000 * Number(time)) || 0), jpeg: bytes.subarray(start, end) });
    start = end;
  }
  if (stills.length === 0) throw new FfmpegFailure('No frame could be decoded.');
  return stills;
}
