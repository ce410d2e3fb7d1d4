import { clipKey } from '../../../files/derivatives';
import { AUDIO_CODEC, storeClip, storePreviews, type Studio } from './store';

const CLIP_SECONDS = 30;
const BARS = 56;
const [WIDTH, HEIGHT, MARGIN] = [650, 488, 52];

export async function previewAudio(studio: Studio, mediaId: string, path: string, seconds: number): Promise<void> {
  const source = { path, demuxer: 'wav' } as const;
  // Only the loudness is read back, at a rate that keeps even hours of sound small.
  const rate = Math.min(Math.max(Math.ceil(2000 / seconds), 50), 8000);
  const envelope = ['-af', 'aeval=abs(val(ch)):c=same', '-ac', '1', '-ar', String(rate), '-f', 'f32le', '-'];
  const { bytes } = await studio.ffmpeg.run([source], envelope);
  await storePreviews(studio, mediaId, Buffer.from(drawWaveform(levelsOf(bytes))));

  const fade = seconds > CLIP_SECONDS ? ['-af', `afade=t=out:st=${CLIP_SECONDS - 2}:d=2`] : [];
  const encoding = ['-map', '0:a:0', '-t', String(CLIP_SECONDS), ...fade, ...AUDIO_CODEC];
  await storeClip(studio, clipKey(mediaId), [source], encoding);
}

/** One for each bar, from 0 to 1. */
function levelsOf(samples: Buffer): number[] {
  const count = Math.floor(samples.length / 4);
  const levels = Array.from({ length: BARS }, (_, bar) => {
    const [from, to] = [Math.floor((bar * count) / BARS), Math.ceil(((bar + 1) * count) / BARS)];
    let sum = 0;
    for (let at = from; at < to; at++) sum += Math.abs(samples.readFloatLE(at * 4)) || 0;
    return sum / Math.max(to - from, 1);
  });
  const loudest = Math.max(...levels, 1e-4);
  return levels.map((level) => level / loudest || 0);
}

function drawWaveform(levels: number[]): string {
  const step = (WIDTH - 2 * MARGIN) / (BARS - 1);
  const bars = levels.map((level, index) => {
    const reach = 1 + level * HEIGHT * 0.24;
    return `M${MARGIN + index * step} ${HEIGHT / 2 - reach}v${2 * reach}`;
  });
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${HEIGHT}">
    <linearGradient id="ink" gradientUnits="userSpaceOnUse" x2="${WIDTH}">
      <stop stop-color="#8f9bff"/><stop offset="1" stop-color="#ffc9a3"/>
    </linearGradient>
    <rect width="100%" height="100%" fill="#171a3a"/>
    <path d="${bars.join('')}" stroke="url(#ink)" stroke-width="${step * 0.55}" stroke-linecap="round"/>
  </svg>`;
}
