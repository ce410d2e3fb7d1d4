import { fork } from 'node:child_process';
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import { freePort } from '../../../scripts/lib/free-port.mjs';
import { present } from '../../src/platform/collections';
import { openDatabase } from '../../src/platform/database/connection';
import { withBuiltServer } from '../built-server';
import { cpuSeconds } from '../cpu-time';
import { withMysql } from '../database';
import { type Benchmark, type Figure, percentile } from '../figures';
import { askAll, type Question } from '../http-load';
import { loadProducts, type Product } from './projects';

const PROJECTS = 2000;
const CHECKS_PER_ROUND = 20_000;
const ROUNDS = 5;
const CONNECTIONS = 32;

interface Server {
  origin: string;
  pid: number;
}

interface Round {
  perSecond: number;
  cpuMicroseconds: number;
}

export const entitlements: Benchmark = ({ scale }) =>
  withMysql([], async (mysql) => {
    const DATABASE_URL = await mysql.createDatabase('entitlements');
    // Each request is logged, as it is in production.
    return withBuiltServer({ DATABASE_URL, LICET_LOG_LEVEL: 'info' }, async (licet) => {
      const { db } = await openDatabase(DATABASE_URL, licet.dataDir);
      const products = await loadProducts(licet.origin, db, Math.ceil(PROJECTS * scale)).finally(() => db.destroy());
      return withBareServer(DATABASE_URL, (bare) =>
        compare(licet, bare, products, Math.ceil(CHECKS_PER_ROUND * scale)),
      );
    });
  });

async function compare(licet: Server, bare: Server, products: Product[], checks: number): Promise<Figure[]> {
  const rounds: Record<'ours' | 'bare', Round>[] = [];
  // The first round only warms both up.
  for (let round = 0; round <= ROUNDS; round++) {
    const asked = Array.from({ length: checks }, () => {
      const { projectId, token, assets } = present(products[randomInt(products.length)], 'product');
      const { assetId, answer } = present(assets[randomInt(assets.length)], 'asset');
      const path = `/api/trace/entitlements?assetId=${assetId}`;
      return { ours: { path, token, answer }, bare: { path: `${path}&projectId=${projectId}`, answer } };
    });
    const run = (server: Server, side: 'ours' | 'bare'): Promise<Round> =>
      measure(
        server,
        asked.map((question) => question[side]),
      );
    const result = { bare: await run(bare, 'bare'), ours: await run(licet, 'ours') };
    if (round > 0) rounds.push(result);
  }

  const figure = (name: string, unit: string, field: keyof Round): Figure => {
    const median = (side: 'ours' | 'bare'): number =>
      percentile(
        rounds.map((round) => round[side][field]),
        0.5,
      );
    return { name, unit, value: median('ours'), baseline: { name: 'node:http and mysql2', value: median('bare') } };
  };
  return [
    { ...figure('Entitlement checks', 'a second', 'perSecond'), target: { minRatio: 0.3 } },
    figure("The server's CPU time for each", 'µs', 'cpuMicroseconds'),
  ];
}

async function measure({ origin, pid }: Server, questions: Question[]): Promise<Round> {
  const before = cpuSeconds(pid);
  const seconds = await askAll(origin, questions, CONNECTIONS);
  return {
    perSecond: questions.length / seconds,
    cpuMicroseconds: ((cpuSeconds(pid) - before) * 1e6) / questions.length,
  };
}

async function withBareServer<Result>(DATABASE_URL: string, work: (bare: Server) => Promise<Result>): Promise<Result> {
  const PORT = String(await freePort());
  const bare = fork(new URL('bare-server.ts', import.meta.url), { env: { DATABASE_URL, PORT } });
  try {
    await once(bare, 'message', { signal: AbortSignal.timeout(60_000) });
    return await work({ origin: `http://127.0.0.1:${PORT}`, pid: present(bare.pid, 'process') });
  } finally {
    bare.kill();
  }
}
