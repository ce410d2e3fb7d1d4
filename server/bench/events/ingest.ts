import { createLicet } from '@licet/sdk';
import { createPool, type Pool } from 'mysql2/promise';
import pMap from 'p-map';
import { Random, times } from '../../src/demo/artwork/random';
import { DAY, iso, isoDate, MINUTE } from '../../src/platform/clock';
import type { EventContent } from '../../src/platform/database/tables/trace-events';
import { withBuiltServer } from '../built-server';
import { withMysql } from '../database';
import type { Benchmark, Figure } from '../figures';
import { type Game, launchGame } from './game';
import { traffic } from './traffic';

const BATCH = 500;
const BATCHES_PER_ROUND = 60;
const ROUNDS = 5;
const LATE_SHARE = 0.05;

/** Prepares a batch, and answers the work that is timed. */
type Writer = (events: EventContent[]) => () => Promise<void>;
type Writers = Record<'ours' | 'plain', Writer>;

export const eventsBenchmark: Benchmark = ({ scale }) =>
  withMysql(['--innodb-buffer-pool-size=1G'], async (mysql) => {
    const batches = Math.ceil(BATCHES_PER_ROUND * scale);
    const startsAt = Date.now() - 30 * DAY;
    const game = await launchGame(await mysql.createDatabase('events'), startsAt);
    const figures = await withWriters(game, async (writers) => [
      { ...(await compare('1 sender', game, writers, batches, 1)), target: { minRatio: 0.4 } },
      await compare('4 senders', game, writers, batches, 4),
    ]);

    const revenueThresholds = { amount: 50_000, targetDate: isoDate(Date.now() + DAY), renewalPeriodInMonths: 6 };
    const watched = await launchGame(await mysql.createDatabase('threshold'), startsAt, { revenueThresholds });
    const name = '1 sender, revenue threshold';
    return [...figures, await withWriters(watched, (writers) => compare(name, watched, writers, batches, 1))];
  });

function withWriters<Result>(game: Game, work: (writers: Writers) => Promise<Result>): Promise<Result> {
  // Each request is logged, as it is in production.
  return withBuiltServer({ ...game.settings, LICET_LOG_LEVEL: 'info' }, async ({ origin }) => {
    const pool = createPool({ uri: game.settings.DATABASE_URL, charset: 'utf8mb4' });
    try {
      await pool.query('create table plain_events like trace_events');
      return await work({ ours: await throughHttp(origin, game), plain: plainInserts(pool, game) });
    } finally {
      await pool.end();
    }
  });
}

async function compare(name: string, game: Game, writers: Writers, batches: number, senders: number): Promise<Figure> {
  const random = new Random(senders);
  const eventAt = traffic(random, game.assetIds);
  const age = (): number => random.integer(0, random.chance(LATE_SHARE) ? 7 * DAY : 5 * MINUTE);
  const seconds = { ours: 0, plain: 0 };

  // The first round only warms both up.
  for (let round = 0; round <= ROUNDS; round++) {
    const sent = times(batches).map(() => times(BATCH).map(() => eventAt(Date.now() - age())));
    for (const side of ['plain', 'ours'] as const) {
      const writes = sent.map(writers[side]);
      const start = performance.now();
      await pMap(writes, (write) => write(), { concurrency: senders });
      if (round > 0) seconds[side] += (performance.now() - start) / 1000;
    }
  }
  // Not a median of the rounds, which could leave out the batches that fold the rollups.
  const count = ROUNDS * batches * BATCH;
  return {
    name: `Events, ${name}`,
    unit: 'a second',
    value: count / seconds.ours,
    baseline: { name: 'mysql2 inserts', value: count / seconds.plain },
  };
}

async function throughHttp(origin: string, { key }: Game): Promise<Writer> {
  const { access_token } = await createLicet({ baseUrl: origin }).trace.createToken({
    grant_type: 'client_credentials',
    ...key,
  });
  const headers = { authorization: `Bearer ${access_token}`, 'content-type': 'application/json' };
  return (events) => {
    const sent = events.map(({ occurred_at, asset_id, ...rest }) => ({
      ...rest,
      occurredAt: iso(occurred_at),
      assetId: asset_id,
    }));
    const body = JSON.stringify({ events: sent }, (_, value: unknown) => value ?? undefined);
    return async () => {
      const answer = await (await fetch(`${origin}/api/trace/events`, { method: 'POST', headers, body })).text();
      if (!answer.includes(`"accepted":${BATCH},`))
        throw new Error(`A batch was answered with ${answer.slice(0, 300)}`);
    };
  };
}

/** One statement and one commit for each batch, into a table with the same columns and keys. */
function plainInserts(pool: Pool, { projectId }: Game): Writer {
  return (events) => {
    const shared = { project_id: projectId, environment: 'Launch', received_at: Date.now(), added_in: 1 };
    const rows = events.map((event) => ({ ...shared, ...event }));
    const values = [Object.keys(rows[0] ?? {}), rows.map((row) => Object.values(row))];
    return async () => {
      await pool.query('insert into plain_events (??) values ?', values);
    };
  };
}
