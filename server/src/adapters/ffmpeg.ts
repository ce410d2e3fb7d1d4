import { execFile } from 'node:child_process';
import { access, constants } from 'node:fs/promises';
import { delimiter, resolve } from 'node:path';
import { promisify } from 'node:util';
import { Outage } from '../platform/outages';

const TIME_LIMIT_MS = 120_000;
const MAX_OUTPUT_BYTES = 64 * 1024 * 1024;
/** 8K. A small file can claim frames that would take all the memory. */
const MAX_PIXELS = 8192 * 4352;

/** ffmpeg ran, and gave up on its input or took too long. */
export class FfmpegFailure extends Error {
  constructor(
    message: string,
    readonly isTimeout = false,
  ) {
    super(message);
  }
}

type SoundDemuxer = 'aac' | 'aiff' | 'amr' | 'flac' | 'mp3' | 'ogg' | 'wav';
type VideoDemuxer = 'asf' | 'avi' | 'flv' | 'matroska' | 'mov' | 'mpeg' | 'mpegts';
export type Demuxer = SoundDemuxer | VideoDemuxer | 'png_pipe' | 'jpeg_pipe';

export interface FfmpegInput {
  path: string;
  /** Forced, so that a playlist in disguise cannot make ffmpeg open other files. */
  demuxer: Demuxer;
  fromSecond?: number;
  forSeconds?: number;
  /** Skips the frames that are coded as changes to others, which are nearly all. */
  onlyIntraFrames?: boolean;
}

export interface Ffmpeg {
  /** The start-up line. */
  readonly description: string;
  /** `output` ends with a file, or with `-` for the bytes to be answered. */
  run(inputs: FfmpegInput[], output: string[]): Promise<{ bytes: Buffer; report: string }>;
}

/** The program at `path`, or else the one on PATH if there is one. */
export async function findFfmpeg(
  path: string | undefined,
  timeLimitMs: number = TIME_LIMIT_MS,
): Promise<Ffmpeg | undefined> {
  if (path === 'off') return undefined;
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  for (const program of path ? [resolve(path)] : folders.map((folder) => resolve(folder, 'ffmpeg'))) {
    if (await isExecutable(program)) return ffmpegAt(program, timeLimitMs);
  }
  if (path) throw new Error('FFMPEG_PATH must be the path of the ffmpeg program, or off.');
  return undefined;
}

function isExecutable(path: string): Promise<boolean> {
  return access(path, constants.X_OK).then(
    () => true,
    () => false,
  );
}

function ffmpegAt(program: string, timeLimitMs: number): Ffmpeg {
  return {
    description: program,
    async run(inputs, output) {
      const reading = inputs.flatMap(({ path, demuxer, fromSecond, forSeconds, onlyIntraFrames }) => [
        ...['-protocol_whitelist', 'file', '-max_pixels', String(MAX_PIXELS), '-threads', '2', '-f', demuxer],
        ...(fromSecond ? ['-ss', String(fromSecond)] : []),
        ...(forSeconds ? ['-t', String(forSeconds)] : []),
        ...(onlyIntraFrames ? ['-skip_frame:v', 'nokey'] : []),
        ...['-i', `file:${path}`],
      ]);
      const general = ['-hide_banner', '-nostdin', '-nostats', '-y', '-max_alloc', String(512 * 1024 * 1024)];
      const withoutMetadata = ['-map_metadata', '-1', '-map_chapters', '-1', '-threads', '2'];
      const { stdout, stderr } = await promisify(execFile)(
        program,
        [...general, ...reading, ...withoutMetadata, ...output],
        { encoding: 'buffer', timeout: timeLimitMs, killSignal: 'SIGKILL', maxBuffer: MAX_OUTPUT_BYTES },
      ).catch((cause: unknown) => {
        assertHadRoom(String(cause));
        const isTimeout = cause instanceof Error && 'killed' in cause && cause.killed === true;
        throw new FfmpegFailure(String(cause).slice(-500), isTimeout);
      });
      const report = stderr.toString();
      assertHadRoom(report);
      return { bytes: stdout, report };
    },
  };
}

/** The length that a run's report gives for its first input, if any. */
export function statedSeconds(report: string): number | undefined {
  const clock = /^ {2}Duration: (\d+):(\d+):([\d.]+)/m.exec(report)?.slice(1);
  return clock?.reduce((sum, part) => sum * 60 + Number(part), 0);
}

/** A full disk is no fault of the input, and ffmpeg 5 can even succeed on one, with a file that is cut off. */
function assertHadRoom(report: string): void {
  // Lines that quote the input are indented.
  if (/^\S.*: No space left on device$/m.test(report)) throw new Outage('disk space', 'ffmpeg has no room to write.');
}
