import { join } from 'node:path';
import { createLicet } from '@licet/sdk';
import pMap from 'p-map';
import type { Benchmark } from '../figures';
import type { Uploader } from '../uploads/uploader';
import { upload } from './cli';
import { untilIdle, withStudio, writePictures } from './files';

const IMAGES = 1000;
const IMAGE_BYTES = 20_000;

/** No check, no lookup, and no process to start. Answers with its seconds. */
async function bareLoop(uploader: Uploader, paths: string[]): Promise<number> {
  const { assets, files } = createLicet({ baseUrl: uploader.origin, token: await uploader.newToken() });
  const started = performance.now();
  async function send(file: string, at: number): Promise<void> {
    const { path } = await files.upload(file);
    await assets.set({ type: 'Image', title: `picture-${at}`, newMedia: [{ path }], terms: { useCases: ['Games'] } });
  }
  await pMap(paths, send, { concurrency: 4 });
  return (performance.now() - started) / 1000;
}

export const bulkImages: Benchmark = ({ scale }) =>
  withStudio(async (uploader, folder) => {
    const count = Math.ceil(IMAGES * scale);
    const seconds = { warmUp: 0, bare: 0, cli: 0 };
    // In mirrored order, so that the growing catalogue weighs on both alike.
    for (const [turn, way] of (['warmUp', 'bare', 'cli', 'cli', 'bare'] as const).entries()) {
      const files = await writePictures(
        folder,
        `turn-${turn}`,
        way === 'warmUp' ? Math.ceil(count / 5) : count,
        IMAGE_BYTES,
      );
      seconds[way] +=
        way === 'cli'
          ? (await upload(uploader, folder, [`turn-${turn}`, '--use-case', 'Games'], count, 'created')).seconds
          : await bareLoop(
              uploader,
              files.map((file) => join(folder, file)),
            );
      await untilIdle(uploader);
    }
    return [
      {
        name: `${count} small images`,
        value: (2 * count) / seconds.cli,
        unit: 'a second',
        baseline: { name: 'a bare loop on the SDK', value: (2 * count) / seconds.bare },
        target: { minRatio: 0.8 },
      },
    ];
  });
