import { readFile, writeFile } from 'node:fs/promises';
import type { Ffmpeg } from '../../adapters/ffmpeg';
import { withScratchFile } from '../../features/files/scratch-file';
import type { Services } from '../../platform/services';
import { line, type Point } from '../artwork/canvas';
import { ramp } from '../artwork/color';
import { Random, times } from '../artwork/random';
import { paint } from './svg';

const [WIDTH, HEIGHT] = [1024, 360];
const PAN = 'format=yuv420p,loop=95:1,setpts=N/24/TB,crop=640:360:n*4:0';

/** Four seconds of a camera that glides along painted hills, as MP4. */
export async function hillsFilm(services: Services, ffmpeg: Ffmpeg): Promise<Buffer> {
  const random = new Random(7);
  const ridges = times(6).map((ridge) => {
    const crest = times(129).map((step): Point => [
      step * 8,
      160 + ridge * 34 + 30 * random.rough(step / 42, ridge * 5, 2),
    ]);
    const fill = ramp(['#f0a37f', '#b5577a', '#2b2350'], ridge / 5);
    return `<path d="${line(crest)}V${HEIGHT}H0Z" fill="${fill}"/>`;
  });
  const scene = await paint(WIDTH, HEIGHT, '#fbd9a8', ['<circle cx="520" cy="115" r="58" fill="#fff6e0"/>', ...ridges]);

  return withScratchFile(services, (still) =>
    withScratchFile(services, async (film) => {
      await writeFile(still, scene);
      const encoding = ['-vf', PAN, '-r', '24', '-c:v', 'libx264', '-preset', 'ultrafast', '-f', 'mp4', film];
      await ffmpeg.run([{ path: still, demuxer: 'jpeg_pipe' }], encoding);
      return readFile(film);
    }),
  );
}
