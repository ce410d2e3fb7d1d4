import type { Licet } from '@licet/sdk';
import { isoDate } from '../../src/platform/clock';
import { openDatabase } from '../../src/platform/database/connection';
import { withBuiltServer } from '../built-server';
import { LOADING_SETTINGS } from '../bulk-load';
import { type BenchMysql, withMysql } from '../database';
import { type Benchmark, type Figure, percentile } from '../figures';
import { type Game, launchGame, signIn, TERM_STARTS_AT, YEAR } from './game';
import { loadYear } from './load-year';

const ROUNDS = 15;
const WARM_UP = 3;

type Party = 'Licensee' | 'Licensor';
type Kind = 'activity' | 'revenue';

interface Loaded extends Game {
  count: number;
  /** What each report must total, from a plain sum of the events. Revenue is in USD. */
  totals: Record<Party, Record<Kind, number>>;
}

export const reportsBenchmark: Benchmark = ({ scale }) =>
  withMysql(LOADING_SETTINGS, async (mysql) => {
    const small = await load(mysql, 'small', 1_000_000 * scale);
    const large = await load(mysql, 'large', 10_000_000 * scale);
    return withBuiltServer(small.settings, (ofSmall) =>
      withBuiltServer(large.settings, async (ofLarge) => {
        const figures: Figure[] = [];
        for (const party of ['Licensee', 'Licensor'] as const) {
          const signedIn = (origin: string): Promise<Licet> => signIn(origin, party.toLowerCase());
          const sides = {
            small: { ...small, licet: await signedIn(ofSmall.origin) },
            large: { ...large, licet: await signedIn(ofLarge.origin) },
          };
          for (const kind of ['activity', 'revenue'] as const) figures.push(await compare(sides, party, kind));
        }
        return figures;
      }),
    );
  });

async function load(mysql: BenchMysql, name: string, count: number): Promise<Loaded> {
  const start = performance.now();
  const game = await launchGame(await mysql.createDatabase(name), TERM_STARTS_AT);
  const { db } = await openDatabase(game.settings.DATABASE_URL, '');
  const own = new Set<string | null>(game.assetIds.filter((_, index) => index % 2 === 0));
  const totals = { Licensee: { activity: 0, revenue: 0 }, Licensor: { activity: 0, revenue: 0 } };
  try {
    if (!mysql.version.includes('MariaDB')) await db.raw('alter instance disable innodb redo_log');
    await loadYear(db, game, count, ({ occurred_at, asset_id, quantity, amount, currency }) => {
      const dollars = currency === 'USD' ? (amount ?? 0) : 0;
      totals.Licensee.activity += quantity ?? 0;
      totals.Licensee.revenue += dollars;
      if (own.has(asset_id)) totals.Licensor.activity += quantity ?? 0;
      if (own.has(asset_id) || occurred_at >= TERM_STARTS_AT) totals.Licensor.revenue += dollars;
    });
  } finally {
    await db.destroy();
  }
  console.log(`Loaded ${count.toLocaleString('en-US')} events in ${Math.round((performance.now() - start) / 1000)} s`);
  return { ...game, count, totals };
}

/** The two sizes take turns, so that they share the machine's good and bad moments. */
async function compare(
  sides: Record<'small' | 'large', Loaded & { licet: Licet }>,
  party: Party,
  kind: Kind,
): Promise<Figure> {
  const range = { occurredFrom: isoDate(YEAR.from), occurredTo: isoDate(YEAR.to - 1) };
  const samples = { small: new Array<number>(), large: new Array<number>() };
  for (let round = -WARM_UP; round < ROUNDS; round++) {
    for (const size of ['small', 'large'] as const) {
      const { licet, totals } = sides[size];
      const start = performance.now();
      const { summary } = await (kind === 'activity'
        ? licet.reports.getActivity(party, range)
        : licet.reports.getRevenue(party, { ...range, currency: 'USD' }));
      if (round >= 0) samples[size].push(performance.now() - start);
      if (summary.total !== totals[party][kind])
        throw new Error(`The ${party}'s ${kind} totals ${summary.total}, but its events ${totals[party][kind]}.`);
    }
  }
  const at = ({ count }: Loaded): string => `at ${count.toLocaleString('en-US')}`;
  return {
    name: `${party}'s ${kind} ${at(sides.large)}`,
    unit: 'ms',
    value: percentile(samples.large, 0.5),
    baseline: { name: at(sides.small), value: percentile(samples.small, 0.5) },
    target: { ratio: 2 },
  };
}
