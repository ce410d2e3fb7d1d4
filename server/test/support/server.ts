import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { type Environment, readConfig } from '../../src/config';
import { type RunningServer, type ServerOptions, startServer } from '../../src/server';
import { checkAnswers } from './answers';
import { borrowDatabase, type TestDatabase } from './mysql-databases';

export interface TestServerOptions {
  demo?: boolean;
  env?: Environment;
  /** Called at each start, for parts that a restart must open again. */
  overrides?: () => Promise<ServerOptions> | ServerOptions;
}

/** A real server on a free loopback port, with its own data folder and database, that checks every response. */
export function createTestServer(options: TestServerOptions = {}) {
  const logs: Record<string, unknown>[] = [];
  const printed: string[] = [];
  let running: RunningServer | undefined;
  let database: TestDatabase | undefined;
  let dataDir = '';
  let port = '0';
  let skew = 0;
  let environment: Environment = {};
  let stoppedAt: number | undefined;

  const current = () => {
    if (!running) throw new Error('The test server is not running.');
    return running;
  };

  const server = {
    demoPassword: 'a demo password for tests',
    /** Every line that the server has logged. */
    logs,
    /** What the server has printed for whoever runs it. */
    printed,
    clock: { now: () => (stoppedAt ?? Date.now()) + skew },
    get origin() {
      return current().url;
    },
    get services() {
      return current().services;
    },
    get worker() {
      return current().worker;
    },
    get demo() {
      return current().demo;
    },
    get parts() {
      return current().parts;
    },
    get dataDir() {
      return dataDir;
    },
    /** The settings of its last start, for a second process on the same data. */
    get environment() {
      return environment;
    },
    /** Tokens expire too; the people from `signUp` sign in again by themselves. */
    advanceClock(ms: number) {
      skew += ms;
    },
    /** From now on only `advanceClock` moves it, for tests of waits so short that a slow machine would use them up. */
    stopClock() {
      stoppedAt ??= Date.now();
    },
    /** Resolves when the jobs and events that are due have been worked off. */
    settle: () => current().worker.drain(),

    /** The first call makes the data. A later one, after `stop`, opens it again on the same port. */
    async start(env: Environment = {}) {
      if (!dataDir) {
        dataDir = await mkdtemp(join(tmpdir(), 'licet-test-'));
        if (process.env.TEST_MYSQL_URL && !env.DATABASE_URL)
          database = await borrowDatabase(process.env.TEST_MYSQL_URL);
      }
      environment = {
        PORT: port,
        LICET_DATA_DIR: dataDir,
        // A test reaches only the programs that it asks for.
        CLAMD_ADDRESS: 'off',
        FFMPEG_PATH: 'off',
        LICET_MATCHING: options.demo ? 'on' : 'off',
        LICET_ALLOW_UNSCANNED: 'true',
        LICET_RATE_LIMITS: 'off',
        LICET_DEMO_PASSWORD: server.demoPassword,
        DATABASE_URL: database?.url,
        ...options.env,
        ...env,
      };
      running = await startServer(readConfig(environment, options.demo ?? false), {
        clock: server.clock,
        log: pino({}, { write: (line) => void logs.push(JSON.parse(line)) }),
        print: (line) => void printed.push(line),
        checkAnswers,
        // No name leads anywhere, so no test can reach another machine.
        resolve: () => Promise.resolve([]),
        ...(await options.overrides?.()),
      });
      port = new URL(running.url).port;
      // Gives up surviving a power cut, as the private MySQL does.
      if (!environment.DATABASE_URL) await running.services.db.raw('pragma synchronous = off');
    },
    async stop() {
      await running?.close();
      running = undefined;
    },
    async restart(env?: Environment) {
      await server.stop();
      await server.start(env);
    },
    async destroy() {
      await server.stop();
      await database?.giveBack();
      database = undefined;
      if (dataDir) await rm(dataDir, { recursive: true, force: true });
    },
    /** Removes and returns the logged errors, for a test that expects some. */
    takeErrors() {
      const errors = logs.filter((line) => Number(line.level) >= 50);
      for (const line of errors) logs.splice(logs.indexOf(line), 1);
      return errors;
    },
  };
  return server;
}

export type TestServer = ReturnType<typeof createTestServer>;

/** One server for a test file. A test fails if the server logs an error during it. */
export function useServer(options: TestServerOptions = {}): TestServer {
  const server = createTestServer(options);
  beforeAll(() => server.start());
  afterEach(() => expect(server.takeErrors()).toEqual([]));
  afterAll(() => server.destroy());
  return server;
}
