import { setTimeout as sleep } from 'node:timers/promises';
import { cycle } from '../../src/demo/artwork/random';
import { present } from '../../src/platform/collections';
import { LOADING_SETTINGS } from '../bulk-load';
import { withMysql } from '../database';
import { type Figure, percentile } from '../figures';
import { type Uploader, withUploader } from '../uploads/uploader';
import { type EditedCopy, publishAll, searchFor } from './catalogue';
import type { Medium } from './media';
import { pad, recombiner } from './padding';
import { type Outcome, percentOf } from './recall';

const SMALL = 1000;
const LARGE = 100_000;
const WARM_UP = 10;
const TURNS = 4;
const READS_PER_TURN = 250;
const SEARCHERS = 2;

interface Side extends Uploader {
  size: number;
  assetIds: Map<Medium, string>;
  searches: { outcome: Outcome; ms: number }[];
}

/** Two servers hold the same pictures among different amounts of padding, and take turns at each copy. */
export async function atScale(
  pictures: Medium[],
  copies: EditedCopy[],
  scratch: string,
  scale: number,
): Promise<Figure[]> {
  const next = await recombiner(pictures.flatMap(({ path, isRegistered }) => (isRegistered ? path : [])));
  async function fill(uploader: Uploader, size: number): Promise<Side> {
    const assetIds = await publishAll(uploader.licet, pictures, scratch);
    await pad(uploader.databaseUrl, size - assetIds.size, next);
    for (const copy of copies.slice(0, WARM_UP)) await searchFor(uploader.licet, assetIds, copy);
    return { ...uploader, size, assetIds, searches: [] };
  }

  return withMysql(LOADING_SETTINGS, (mysql) =>
    withUploader(mysql, 'large', (ofLarge) =>
      withUploader(mysql, 'small', async (ofSmall) => {
        const large = await fill(ofLarge, Math.max(2 * SMALL, LARGE * scale));
        const small = await fill(ofSmall, SMALL);
        const megabytes = { small: new Array<number>(), large: new Array<number>() };
        for (const copy of copies) {
          for (const side of [small, large]) side.searches.push(await searchFor(side.licet, side.assetIds, copy));
          megabytes.small.push(small.serverMegabytes());
          megabytes.large.push(large.serverMegabytes());
        }
        for (const [at, { source, edit }] of copies.entries()) {
          const [few, many] = [small, large].map(({ searches }) => searches[at]?.outcome.isFirst);
          if (few !== many) console.log(`Found only among ${few ? small.size : large.size}: ${source.path}, ${edit}`);
        }
        const growth = percentile(megabytes.large, 0.5) - percentile(megabytes.small, 0.5);
        const perImage = (1000 * growth) / (large.size - small.size);
        return [
          ...compare(small, large),
          { name: 'Memory for each image', unit: 'kB', value: perImage, target: { value: 5 } },
          await readsWhileMatching(large, copies),
        ];
      }),
    ),
  );
}

function compare(small: Side, large: Side): Figure[] {
  const at = ({ size }: Side): string => `at ${size.toLocaleString('en-US')}`;
  const figure = (name: string, unit: string, measure: (side: Side) => number, target?: Figure['target']): Figure => ({
    name: `${name} ${at(large)}`,
    unit,
    value: measure(large),
    baseline: { name: at(small), value: measure(small) },
    target,
  });
  const outcomes = ({ searches }: Side, isRegistered: boolean): Outcome[] =>
    searches.flatMap(({ outcome }) => (outcome.isRegistered === isRegistered ? outcome : []));
  const times = ({ searches }: Side): number[] => searches.map(({ ms }) => ms);
  return [
    figure('Right asset first', '%', (side) => percentOf(outcomes(side, true), ({ isFirst }) => isFirst), {
      minValue: 98,
    }),
    figure('With the verdict match', '%', (side) => percentOf(outcomes(side, true), ({ isMatch }) => isMatch), {
      minValue: 90,
    }),
    figure('False matches', '', (side) => outcomes(side, false).filter(({ isFalseMatch }) => isFalseMatch).length, {
      value: 0,
    }),
    figure('Query p50', 'ms', (side) => percentile(times(side), 0.5)),
    figure('Query p95', 'ms', (side) => percentile(times(side), 0.95), { ratio: 2 }),
  ];
}

async function readsWhileMatching({ licet, assetIds }: Side, copies: EditedCopy[]): Promise<Figure> {
  const id = present([...assetIds.values()][0], 'asset');
  const uploads = await Promise.all(copies.slice(0, 30).map(({ path }) => licet.files.upload(path)));
  const samples = { idle: new Array<number>(), matching: new Array<number>() };

  async function read(into: number[]): Promise<void> {
    for (let n = 0; n < READS_PER_TURN; n++) {
      await sleep(5);
      const start = performance.now();
      await licet.assets.get(id);
      into.push(performance.now() - start);
    }
  }
  let searched = 0;
  async function searchUntil(done: AbortSignal): Promise<void> {
    while (!done.aborted) await licet.assets.match({ path: cycle(uploads, searched++).path });
  }

  await read([]);
  for (let turn = 0; turn < TURNS; turn++) {
    await read(samples.idle);
    const done = new AbortController();
    const searchers = Array.from({ length: SEARCHERS }, () => searchUntil(done.signal));
    await Promise.all([read(samples.matching).finally(() => done.abort()), ...searchers]);
  }
  return {
    name: `Getting an asset during ${SEARCHERS} searches at once, p95`,
    unit: 'ms',
    value: percentile(samples.matching, 0.95),
    baseline: { name: 'with none', value: percentile(samples.idle, 0.95) },
    target: { ratio: 2 },
  };
}
