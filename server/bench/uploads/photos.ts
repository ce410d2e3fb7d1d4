import { createHash } from 'node:crypto';
import { mkdtemp, readFile, rm, stat } from 'node:fs/promises';
import { loadavg, tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Licet } from '@licet/sdk';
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
  async function submit(file: string): Promise<void> {
    const { path } = await sendForm(basename(file), [await readFile(file)]);
    const terms = { useCases: ['Games'] };
    await licet.assets.set({ type: 'Image', title: basename(file), newMedia: [{ path }], terms });
  }
  await pMap(paths, submit, { concurrency: 4 });
  for (let pending; (pending = await countAssets(licet, 'Pending')) > 0;) await sleep(Math.min(pending * 40, 1000));
}

async function countAssets(licet: Licet, status: 'Pending' | 'Published'): Promise<number> {
  return (await licet.assets.searchOwned({ status, count: 1 })).hits;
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
        const published = await countAssets(uploader.licet, 'Published');
        if (published !== count + WARM_UP) throw new Error(`Only ${published} photos were published.`);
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
