import { type Ffmpeg, type FfmpegInput, statedSeconds } from '../../../adapters/ffmpeg';

/** Only so much of a recording is fingerprinted or searched. */
export const MOST_SECONDS = 3600;

export interface Recording {
  input: FfmpegInput;
  hasSound: boolean;
  /** The pixels in a frame. Zero if there is no video, which cover art is not. */
  pixels: number;
  /** Up to MOST_SECONDS. */
  seconds: number;
  /** It goes on after MOST_SECONDS. */
  isLonger: boolean;
  /** It ends well before it says that it does. */
  isCutOff: boolean;
}

/** Reads through the file without decoding it, since one that a browser recorded does not state its length. */
export async function survey(ffmpeg: Ffmpeg, file: Pick<FfmpegInput, 'path' | 'demuxer'>): Promise<Recording> {
  const tracks = ['-map', '0:V:0?', '-map', '0:a:0?', '-c', 'copy'];
  const { bytes, report } = await ffmpeg.run(
    [{ ...file, forSeconds: MOST_SECONDS + 10 }],
    [...tracks, '-progress', 'pipe:1', '-f', 'null', '-'],
  );
  const output = report.slice(report.lastIndexOf('\nOutput #0'));
  const [, width = 0, height = 0] = /^ +Stream #0:\d+\S*: Video: .*?, (\d+)x(\d+)/m.exec(output) ?? [];
  const isGuessed = report.includes('Estimating duration from bitrate');
  const stated = isGuessed ? 0 : (statedSeconds(report) ?? 0);
  const microseconds = [...bytes.toString().matchAll(/^out_time_us=(\d+)/gm)].at(-1)?.[1];
  const measured = microseconds === undefined ? stated : Number(microseconds) / 1e6;
  const seconds = Math.max(stated, measured);
  return {
    input: { ...file, forSeconds: MOST_SECONDS },
    hasSound: /^ +Stream #0:\d+\S*: Audio: /m.test(output),
    pixels: Number(width) * Number(height),
    seconds: Math.min(seconds, MOST_SECONDS),
    isLonger: seconds > MOST_SECONDS + 1,
    isCutOff: measured < 0.9 * Math.min(stated, MOST_SECONDS) - 2,
  };
}
