import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import { createLicet, type Licet } from '@licet/sdk';
import { createTraceClient } from '@licet/sdk/trace';
import sharp from 'sharp';
import { MINUTE, SECOND } from '../../src/platform/clock';
import { present } from '../../src/platform/collections';
import { residentMegabytes } from '../cpu-time';
import { type Figure, percentile } from '../figures';
import { askAll } from '../http-load';
import { signIn } from '../members';
import { draw, oneOf, seeded } from '../search/catalogue';
import { launch, publishImage } from './deals';
import type { Marketplace, Member } from './marketplace';
import { planReads } from './reads';

const DURATION_MS = 10 * MINUTE;
const READERS = 8;
const EVENTS_PER_BATCH = 100;

/** Each runs one step after another until the time is up, with a pause between them. */
interface Activity {
  name: string;
  pauseMs: number;
  /** Answers how many of its things it did. */
  step: () => Promise<number>;
}

export async function measureMixedLoad(market: Marketplace, scale: number): Promise<Figure[]> {
  const activities = await planActivities(market);
  const end = Date.now() + DURATION_MS * scale;
  const memory: number[] = [];
  let errors = 0;

  async function repeat({ name, pauseMs, step }: Activity): Promise<Figure> {
    let done = 0;
    while (Date.now() < end) {
      try {
        done += await step();
      } catch (error) {
        if (errors++ === 0) console.error(error);
      }
      await sleep(pauseMs);
    }
    return { name, value: done, unit: 'in all' };
  }
  const sampler = setInterval(() => memory.push(residentMegabytes(market.server.pid)), SECOND / 4);
  const totals = await Promise.all(activities.map(repeat)).finally(() => clearInterval(sampler));

  // The first fifth is left to the heap and the compiler.
  const fifth = (index: number): number =>
    percentile(memory.slice((memory.length * index) / 5, (memory.length * (index + 1)) / 5), 0.5);
  const early = { name: 'the second fifth', value: fifth(1) };
  return [
    ...totals,
    { name: 'Errors', value: errors, unit: 'in all', target: { value: 0 } },
    { name: 'Memory at its highest', value: Math.max(...memory), unit: 'MB', target: { value: 300 } },
    { name: 'Memory in the last fifth', value: fifth(4), unit: 'MB', baseline: early, target: { ratio: 1.05 } },
  ];
}

async function planActivities(market: Marketplace): Promise<Activity[]> {
  const baseUrl = market.server.origin;
  const random = seeded(4);
  // A retry would hide an error.
  const clientOf = async ({ email }: Member): Promise<Licet> =>
    createLicet({ baseUrl, token: await signIn(baseUrl, email), maxRetries: 0 });
  const [studio, creator] = [await clientOf(market.large), await clientOf(present(market.creators[0], 'creator'))];
  const reads = await planReads(market);
  const noise = { type: 'gaussian', mean: 128, sigma: 30 } as const;
  const canvas = sharp({ create: { width: 400, height: 300, channels: 3, background: 'grey', noise } });
  const picture = new Blob([new Uint8Array(await canvas.resize(1600).png().toBuffer())]);

  let asset = await publishImage(studio, 'The first', picture);
  const assetId = asset.id;
  const { projectId } = await launch(studio, creator, asset);
  const { clientId, clientSecret = '' } = (await creator.traceKeys.create({ projectId, environment: 'Launch' }))
    .credentials;
  const product = createTraceClient({ baseUrl, clientId, clientSecret, maxRetries: 0 });

  async function read(): Promise<number> {
    const questions = Array.from({ length: 200 }, () => oneOf(random, reads).draw().ours);
    await askAll(baseUrl, questions, READERS);
    return questions.length;
  }
  async function search(): Promise<number> {
    await creator.assets.search({ search: draw.word(random) });
    await studio.licenses.list('Licensor');
    return 1;
  }
  async function publish(): Promise<number> {
    asset = await publishImage(studio, `The ${draw.word(random)}`, picture);
    await studio.files.downloadBlob(await studio.files.getOwnedMediaLink(present(asset.media[0], 'file').id));
    return 1;
  }
  async function license(): Promise<number> {
    await launch(studio, creator, asset);
    return 1;
  }
  async function report(): Promise<number> {
    const usage = { type: 'usage', occurredAt: new Date().toISOString(), assetId } as const;
    await product.listEntitlements([assetId]);
    const { accepted } = await product.report(
      Array.from({ length: EVENTS_PER_BATCH }, () => ({ ...usage, id: randomUUID() })),
    );
    if (accepted !== EVENTS_PER_BATCH) throw new Error(`Only ${accepted} events of a batch were accepted.`);
    return accepted;
  }
  async function logIn(): Promise<number> {
    await signIn(baseUrl, oneOf(random, market.creators).email);
    return 1;
  }
  return [
    { name: 'Assets, pages and projects read', pauseMs: 0, step: read },
    { name: 'Searches, each with a list of licenses', pauseMs: 100, step: search },
    { name: 'Pictures published and downloaded', pauseMs: SECOND, step: publish },
    { name: 'Licenses taken to Active', pauseMs: SECOND, step: license },
    { name: 'Events reported', pauseMs: 200, step: report },
    { name: 'Sign-ins', pauseMs: SECOND, step: logIn },
  ];
}
