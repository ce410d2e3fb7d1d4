import { type Ffmpeg, FfmpegFailure, type FfmpegInput } from '../../../adapters/ffmpeg';
import { RATE } from '../../../platform/matching/sound/bands';
import type { Still } from '../../../platform/matching/video/stills';
import { MOST_SECONDS, type Recording } from './survey';

const SIDE = 640;
/** Square pixels inside SIDE × SIDE, never enlarged. ffmpeg has turned it upright. */
const SHRINK = `min(1,${SIDE}/max(iw*sar,ih))`;
const FIT = `scale='max(2,round(iw*sar*${SHRINK}))':'max(2,round(ih*${SHRINK}))',setsar=1`;
/** What one run of ffmpeg can decode in its time, four minutes of Full HD, and can answer. */
const MOST_PIXEL_SECONDS = 1920 * 1080 * 240;
const MOST_FRAMES = 600;
/** One JPEG's end, and the start of the next. */
const SEAM = Buffer.from('ffd9ffd8', 'hex');

export async function samplesOf(ffmpeg: Ffmpeg, { input }: Recording): Promise<Int16Array> {
  // Gaps are filled, so that a soundtrack keeps the frames' time.
  const mono = ['-af', `aresample=${RATE}:async=1:first_pts=0`, '-ac', '1', '-t', String(MOST_SECONDS)];
  const { bytes } = await ffmpeg.run([input], ['-map', '0:a:0', ...mono, '-f', 's16le', '-']);
  if (bytes.length === 0) throw new FfmpegFailure('No sound could be decoded.');
  return new Int16Array(new Uint8Array(bytes).buffer, 0, bytes.length >> 1);
}

/** Frames from all over a video, with their own times. Of one too heavy for its runs, only those that stand alone. */
export async function stillsOf(
  ffmpeg: Ffmpeg,
  { input, pixels, seconds }: Recording,
  { everyMs, most }: { everyMs: number; most: number },
): Promise<Still[]> {
  const every = Math.max(everyMs / 1000, seconds / most);
  const mostRuns = Math.ceil(most / MOST_FRAMES);
  const load = (pixels * seconds) / MOST_PIXEL_SECONDS;
  const runs = Math.min(mostRuns, Math.ceil(Math.max(1, load, seconds / every / MOST_FRAMES)));
  const stills: Still[] = [];
  for (let run = 0; run < runs; run++) {
    const part = runs > 1 && { fromSecond: (run * seconds) / runs, forSeconds: seconds / runs };
    stills.push(...(await framesOf(ffmpeg, { ...input, ...part, onlyIntraFrames: load > runs }, every)));
  }
  if (stills.length === 0) throw new FfmpegFailure('No frame could be decoded.');
  return stills;
}

async function framesOf(ffmpeg: Ffmpeg, input: FfmpegInput, every: number): Promise<Still[]> {
  const turnOf = (time: string): string => `floor(${time}/${every}+0.001)`;
  const select = `select='isnan(prev_selected_t)+gt(${turnOf('t')},${turnOf('prev_selected_t')})'`;
  // Once their times are reported they are renumbered, or ffmpeg would repeat frames to keep a steady rate.
  const frames = ['-vf', `${select},${FIT},showinfo,settb=1,setpts=N`, '-r', '1', '-frames:v', String(MOST_FRAMES + 1)];
  // The bit rate stays out of the way unless frames are mostly noise, and then keeps them all within the output limit.
  const jpegs = ['-c:v', 'mjpeg', '-pix_fmt', 'yuvj420p', '-qmin', '3', '-b:v', '640k', '-f', 'image2pipe', '-'];
  const { bytes, report } = await ffmpeg.run([input], ['-map', '0:V:0', ...frames, ...jpegs]);

  const stills: Still[] = [];
  let start = 0;
  for (const [, time] of report.matchAll(/^\[Parsed_showinfo\S* @ \S+\] n: *\d+ .*?pts_time:(\S+)/gm)) {
    if (start >= bytes.length) break;
    const seam = bytes.indexOf(SEAM, start);
    const end = seam < 0 ? bytes.length : seam + 2;
    const second = (input.fromSecond ?? 0) + Math.max(0, Number(time) || 0);
    stills.push({ atMs: Math.round(1000 * second), jpeg: bytes.subarray(start, end) });
    start = end;
  }
  return stills;
}
