import { createHash } from 'node:crypto';
import { mkdtemp, readFile, rm, stat } from 'node:fs/promises';
import { loadavg, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import pMap from 'p-map';
import { renderImage } from '../../src/features/assets/pipeline/previews/image';
import { inBatches } from '../../src/platform/collections';
import { withMysql } from '../database';
import type { Benchmark } from '../figures';
import { makePhotos } from './make-photos';
import { type Uploader, withUploader } from './uploader';

const PHOTOS = 200;
const WARM_UP = 4;
/** The two take turns, so that a change in the machine's load falls on both. */
const TURNS = 4;

interface Cost {
  wall: number;
  cpu: number;
}

async function runScript(paths: string[]): Promise<void> {
  async function work(path: string): Promise<void> {
    createHash('sha256')
      .update(await readFile(path))
      .digest();
    await renderImage(path);
  }
  await pMap(paths, work, { concurrency: 2 });
}

/** Four files at a time, as the CLI sends them. */
async function publish({ licet, sendForm }: Uploader, paths: string[]): Promise<void> {
  async function submit(file: string): Promise<string> {
    const { path } = await sendForm(basename(file), [await readFile(file)]);
    const terms = { useCases: ['Games'] };
    return (await licet.assets.set({ type: 'Image', title: basename(file), newMedia: [{ path }], terms })).id;
  }
  const waiting = new Set(await pMap(paths, submit, { concurrency: 4 }));
  while (waiting.size > 0) {
    await new Promise((resolve) => setTimeout(resolve, waiting.size > 4 ? 400 : 50));
    // Oldest first, up to one that is still Pending, so each asset is read little more than once.
    for (const id of waiting) {
      const { status } = await licet.assets.get(id);
      if (status === 'Rejected') throw new Error('A photo was rejected.');
      if (status === 'Pending') break;
      waiting.delete(id);
    }
  }
}

async function charge(cost: Cost, cpuSeconds: () => number, work: () => Promise<void>): Promise<void> {
  const [started, cpu] = [performance.now(), cpuSeconds()];
  await work();
  cost.wall += (performance.now() - started) / 1000;
  cost.cpu += cpuSeconds() - cpu;
}

function ownCpuSeconds(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

export const photos: Benchmark = async ({ scale }) => {
  const count = Math.ceil(PHOTOS * scale);
  const folder = await mkdtemp(join(tmpdir(), 'licet-photos-'));
  const script: Cost = { wall: 0, cpu: 0 };
  const server: Cost = { wall: 0, cpu: 0 };
  try {
    const paths = await makePhotos(folder, count + WARM_UP);
    const warmUp = paths.splice(count);
    console.log(`Photos of about ${((await stat(paths[0] ?? '')).size / 1e6).toFixed(1)} MB`);
    await withMysql([], (mysql) =>
      withUploader(mysql, 'photos', async (uploader) => {
        await runScript(warmUp);
        await publish(uploader, warmUp);
        for (const turn of inBatches(paths, Math.ceil(count / TURNS))) {
          await charge(script, ownCpuSeconds, () => runScript(turn));
          await charge(server, uploader.serverCpuSeconds, () => publish(uploader, turn));
        }
      }),
    );
  } finally {
    await rm(folder, { recursive: true, force: true });
  }

  console.log(`Load average ${(loadavg()[0] ?? 0).toFixed(1)}`);
  return [
    {
      name: `${count} photos from upload to Published`,
      value: server.wall,
      unit: 's',
      baseline: { name: 'script', value: script.wall },
      target: { ratio: 1.5 },
    },
    { name: "The server's CPU time", value: server.cpu, unit: 's', baseline: { name: 'script', value: script.cpu } },
  ];
};
