// The ways in which sound and video are commonly changed when they are copied. Each takes an excerpt at random.
import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Random } from '../../src/demo/artwork/random';
import { newId } from '../../src/platform/ids';

export interface RecordingEdit {
  /** Of `target`, without a dot. */
  extension: string;
  /** Answers the second of the source at which the copy starts, if it is a recording. */
  make(source: string, target: string, random: Random): Promise<number | undefined>;
}

const SOUND_SECONDS = 10;
const VIDEO_SECONDS = 5;
const NOISE_BELOW_DB = 10;
const H264 = ['-c:v', 'libx264', '-preset', 'veryfast', '-pix_fmt', 'yuv420p', '-c:a', 'aac'];
const CAPTIONS = ['WAIT FOR THE END', 'Nobody told me about this part', 'day 12 of making my game'];

/** Answers its report. */
export async function ffmpeg(...options: string[]): Promise<string> {
  const program = process.env.FFMPEG_PATH ?? 'ffmpeg';
  return (await promisify(execFile)(program, ['-hide_banner', '-nostdin', '-y', ...options])).stderr;
}

const surveys = new Map<string, Promise<string>>();

async function survey(source: string): Promise<{ seconds: number; isVideo: boolean }> {
  const surveying = surveys.get(source) ?? ffmpeg('-i', source, '-c', 'copy', '-t', '0', '-f', 'null', '-');
  surveys.set(source, surveying);
  const [report = ''] = (await surveying).split(/^Output #0/m);
  const clock = /Duration: (\d+):(\d+):([\d.]+)/.exec(report)?.slice(1) ?? [];
  return {
    seconds: clock.reduce((sum, part) => sum * 60 + Number(part), 0),
    isVideo: /Stream #.*Video: (?!.*attached pic)/.test(report),
  };
}

async function excerpt(source: string, length: number, random: Random): Promise<{ start: number; input: string[] }> {
  const start = random.between(0, Math.max(0, (await survey(source)).seconds - length));
  return { start, input: ['-ss', start.toFixed(3), '-t', String(length), '-i', source] };
}

/** Writes any recording as the WAV or the MP4 that an asset takes, and answers its path. */
export async function toAssetFile(source: string, targetFolder: string): Promise<string> {
  const { isVideo } = await survey(source);
  const target = join(targetFolder, `${newId()}.${isVideo ? 'mp4' : 'wav'}`);
  const evenSides = 'scale=trunc(iw/2)*2:trunc(ih/2)*2';
  const options = isVideo ? ['-map', '0:V:0', '-map', '0:a:0?', '-vf', evenSides, ...H264, '-crf', '20'] : ['-vn'];
  await ffmpeg('-i', source, ...options, target);
  return target;
}

type Filter = (random: Random) => string;

interface SoundChanges {
  filters?: Filter[];
  noise?: 'white' | 'pink';
}

const volume: Filter = (random) => `volume=${random.pick([-24, -12, 6])}dB`;

const equaliser: Filter = (random) => {
  const gain = (): number => random.pick([-1, 1]) * random.integer(6, 10);
  const bands = [100, 400, 1200, 4000].map((hertz) => `equalizer=f=${hertz}:t=o:w=1.5:g=${gain()}`);
  return ['volume=-6dB', ...bands].join();
};

/** Both are measured, since the power of ffmpeg's noise depends on its colour. */
async function withNoise(input: string[], chain: string, colour: string, random: Random): Promise<string> {
  const noise = `anoisesrc=c=${colour}:a=0.5:r=44100:d=${SOUND_SECONDS}:seed=${random.integer(0, 1e6)}`;
  const mono = `[0:a]${chain},aformat=sample_rates=44100:channel_layouts=mono`;
  const both = `${mono},volumedetect@sound;${noise},volumedetect@noise`;
  const report = await ffmpeg(...input, '-vn', '-filter_complex', both, '-f', 'null', '-');
  const decibels = (name: string): number => Number(new RegExp(`${name} @.*mean_volume: (\\S+)`).exec(report)?.[1]);
  const gain = decibels('sound') - NOISE_BELOW_DB - decibels('noise');
  return `${mono}[sound];${noise},volume=${gain}dB[noise];[sound][noise]amix=duration=first`;
}

function sound(extension: 'mp3' | 'wav', { filters = [], noise }: SoundChanges): RecordingEdit {
  return {
    extension,
    async make(source, target, random) {
      const { start, input } = await excerpt(source, SOUND_SECONDS, random);
      const chain = ['anull', ...filters.map((filter) => filter(random))].join();
      const graph = noise ? await withNoise(input, chain, noise, random) : `[0:a]${chain}`;
      await ffmpeg(...input, '-vn', '-filter_complex', graph, ...(extension === 'mp3' ? ['-b:a', '64k'] : []), target);
      return start;
    },
  };
}

export const soundEdits: Record<string, RecordingEdit> = {
  'MP3 at 64 kbit/s': sound('mp3', {}),
  Volume: sound('wav', { filters: [volume] }),
  Equaliser: sound('wav', { filters: [equaliser] }),
  'White noise at 10 dB SNR': sound('wav', { noise: 'white' }),
  'Pink noise at 10 dB SNR': sound('wav', { noise: 'pink' }),
  'Volume, equaliser, white noise and MP3': sound('mp3', { filters: [volume, equaliser], noise: 'white' }),
};

const to360p: Filter = () => 'scale=-2:360';

/** Into a frame of another shape, so that there are always bars. */
const letterbox: Filter = () => {
  const width = 'if(gt(a,1.5),480,640)';
  return `scale='${width}':360:force_original_aspect_ratio=decrease:force_divisible_by=2,pad='${width}':360:-1:-1`;
};

const caption: Filter = (random) => {
  const style = 'fontsize=h/12:fontcolor=white:box=1:boxcolor=black@0.6:boxborderw=8';
  return `drawtext=text='${random.pick(CAPTIONS)}':${style}:x=(w-tw)/2:y=h*${random.pick([0.12, 0.72, 0.8])}`;
};

function video(soundtrack: 'kept' | 'dropped', ...filters: Filter[]): RecordingEdit {
  return {
    extension: 'mp4',
    async make(source, target, random) {
      const { start, input } = await excerpt(source, VIDEO_SECONDS, random);
      const chain = filters.map((filter) => filter(random)).join();
      await ffmpeg(...input, '-vf', chain, ...H264, '-crf', '28', ...(soundtrack === 'kept' ? [] : ['-an']), target);
      return start;
    },
  };
}

/** Most have no sound, or the soundtrack would hide how well frames are found. */
export const videoEdits: Record<string, RecordingEdit> = {
  '360p': video('kept', to360p),
  'Letterboxed, no sound': video('dropped', letterbox),
  'Captioned, no sound': video('dropped', to360p, caption),
  'Letterboxed and captioned, no sound': video('dropped', letterbox, caption),
};
