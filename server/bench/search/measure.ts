import { findAssets } from '../../src/features/marketplace/find-assets';
import { readSearch, type SearchQuery } from '../../src/features/marketplace/read-search';
import { groupBy } from '../../src/platform/collections';
import type { Queryable } from '../../src/platform/database/connection';
import type { AssetRow } from '../../src/platform/database/tables/assets';
import type { Page } from '../../src/platform/pagination';
import { type Figure, percentile } from '../figures';
import { searchByFulltext } from './fulltext';
import { queryMix } from './queries';

const ROUNDS = 30;
const TRIES = 3;
const ENOUGH_MS = 500;

export interface Catalogue {
  db: Queryable;
  size: number;
}

type Timing = Record<'small' | 'large' | 'fulltext', number> & { kind: string };

async function search(db: Queryable, query: SearchQuery): Promise<Page<AssetRow>> {
  return findAssets(db, await readSearch(db, query), { ...query, count: 12 });
}

/** The best of a few tries, which leaves out most of what else the machine was doing. */
async function time(ask: () => Promise<Page<AssetRow> | undefined>): Promise<{ ms: number; ids?: string }> {
  const began = performance.now();
  let ms = Infinity;
  let ids: string | undefined;
  for (let tries = 0; tries < TRIES && performance.now() - began < ENOUGH_MS; tries++) {
    const start = performance.now();
    const page = await ask();
    ms = Math.min(ms, performance.now() - start);
    ids = page?.results.map(({ id }) => id).join();
  }
  return { ms, ids };
}

/** Asks each query in all three ways before the next, so that they share the machine's good and bad moments. */
export async function measure(small: Catalogue, large: Catalogue, fulltextDb: Queryable): Promise<Figure[]> {
  const timings: Timing[] = [];
  const pages = { same: 0, cutShort: 0 };
  for (const { kind, query } of queryMix(ROUNDS, 2)) {
    const inSmall = await time(() => search(small.db, query));
    const inLarge = await time(() => search(large.db, query));
    const plain = await time(() => searchByFulltext(fulltextDb, query));
    if (plain.ids === inLarge.ids) pages.same++;
    else if (plain.ids === undefined) pages.cutShort++;
    else console.log(`FULLTEXT finds another page for ${JSON.stringify(query)}`);
    timings.push({ kind, small: inSmall.ms, large: inLarge.ms, fulltext: plain.ms });
  }
  console.log(
    `Of ${timings.length} queries, FULLTEXT found the same page for ${pages.same} and was cut short on ${pages.cutShort}`,
  );

  const names = { small: `at ${small.size.toLocaleString('en-US')}`, fulltext: 'FULLTEXT' };
  const figure = (name: string, share: number, baseline: keyof typeof names, among = timings): Figure => {
    const of = (way: 'large' | typeof baseline): number =>
      percentile(
        among.map((timing) => timing[way]),
        share,
      );
    return { name, value: of('large'), unit: 'ms', baseline: { name: names[baseline], value: of(baseline) } };
  };
  const size = large.size.toLocaleString('en-US');
  return [
    { ...figure(`p95 at ${size}`, 0.95, 'small'), target: { ratio: 2 } },
    { ...figure(`p95 at ${size}`, 0.95, 'fulltext'), target: { ratio: 0.2 } },
    ...[50, 99].flatMap((rank) => [
      figure(`p${rank}`, rank / 100, 'small'),
      figure(`p${rank}`, rank / 100, 'fulltext'),
    ]),
    ...[...groupBy(timings, ({ kind }) => kind)].map(([kind, among]) =>
      figure(`p95, ${kind}`, 0.95, 'fulltext', among),
    ),
  ];
}
