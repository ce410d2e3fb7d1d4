import { fork } from 'node:child_process';
import { once } from 'node:events';
import { freePort } from '../../scripts/lib/free-port.mjs';
import { present } from '../src/platform/collections';
import { cpuSeconds } from './cpu-time';
import { type Figure, percentile } from './figures';
import { askAll, type Question } from './http-load';

const ROUNDS = 5;

export interface Server {
  origin: string;
  pid: number;
}

/** One thing for each of the two servers. */
export type Pair<Item> = Record<'ours' | 'bare', Item>;

export interface Load {
  draw: () => Pair<Question>;
  perRound: number;
  connections: number;
}

interface Round {
  perSecond: number;
  cpuMicroseconds: number;
}

/** The two servers take turns at the same questions. Answers the medians: of requests a second, and of CPU time. */
export async function compare(name: string, servers: Pair<Server>, load: Load): Promise<[Figure, Figure]> {
  const rounds: Pair<Round>[] = [];
  // The first round only warms both up.
  for (let round = 0; round <= ROUNDS; round++) {
    const asked = Array.from({ length: load.perRound }, load.draw);
    const run = (side: keyof Pair<Round>): Promise<Round> =>
      measure(
        servers[side],
        asked.map((question) => question[side]),
        load.connections,
      );
    const result = { bare: await run('bare'), ours: await run('ours') };
    if (round > 0) rounds.push(result);
  }

  const figure = (name: string, unit: string, field: keyof Round): Figure => {
    const median = (side: keyof Pair<Round>): number =>
      percentile(
        rounds.map((round) => round[side][field]),
        0.5,
      );
    return { name, unit, value: median('ours'), baseline: { name: 'node:http and mysql2', value: median('bare') } };
  };
  return [figure(name, 'a second', 'perSecond'), figure("  the server's CPU time for each", 'µs', 'cpuMicroseconds')];
}

async function measure({ origin, pid }: Server, questions: Question[], connections: number): Promise<Round> {
  const before = cpuSeconds(pid);
  const seconds = await askAll(origin, questions, connections);
  return {
    perSecond: questions.length / seconds,
    cpuMicroseconds: ((cpuSeconds(pid) - before) * 1e6) / questions.length,
  };
}

/** Runs a baseline's `program` as a process of its own. It sends a message once it listens on `PORT`. */
export async function withBareServer<Result>(
  program: URL,
  DATABASE_URL: string,
  work: (bare: Server) => Promise<Result>,
): Promise<Result> {
  const PORT = String(await freePort());
  const bare = fork(program, { env: { DATABASE_URL, PORT } });
  try {
    await once(bare, 'message', { signal: AbortSignal.timeout(60_000) });
    return await work({ origin: `http://127.0.0.1:${PORT}`, pid: present(bare.pid, 'process') });
  } finally {
    bare.kill();
  }
}
