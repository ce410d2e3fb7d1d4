import { execFile, spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { promisify } from 'node:util';
import { createConnection } from 'mysql2/promise';
import type {} from 'vitest';
import type { TestProject } from 'vitest/node';
import { freePort } from '../../../scripts/lib/free-port.mjs';
import { findCommand, findProgram } from '../../../scripts/lib/programs.mjs';

declare module 'vitest' {
  interface ProvidedContext {
    mysqlUrl: string;
  }
}

export interface PrivateMysql {
  /** Signs in as root and names no database. */
  url: string;
  version: string;
  stop(): Promise<void>;
  /** Ends the server and keeps its data: SIGKILL is a crash, and SIGTERM a shutdown. */
  halt(signal: 'SIGKILL' | 'SIGTERM'): Promise<void>;
  /** After `halt`, on the same port. */
  resume(): Promise<void>;
  signal(signal: 'SIGSTOP' | 'SIGCONT'): void;
}

const execute = promisify(execFile);
const stopSignals = ['SIGINT', 'SIGTERM', 'SIGHUP'];
const asRoot = process.getuid?.() === 0 ? ['--user=root'] : [];

/** Gives up surviving a power cut, which a test database never has to. */
export const quickSettings = [
  '--skip-log-bin',
  '--performance-schema=OFF',
  '--innodb-doublewrite=OFF',
  '--innodb-flush-log-at-trx-commit=0',
  '--innodb-flush-method=nosync',
  '--innodb-file-per-table=OFF',
  // With few cores, these threads cost more than they save. `loose` lets MariaDB ignore the option.
  '--loose-innodb-log-writer-threads=OFF',
];

async function initialize(mysqld: string, isMariaDb: boolean, dataDir: string): Promise<void> {
  const common = ['--no-defaults', `--datadir=${dataDir}`, ...asRoot];
  if (!isMariaDb) {
    await execute(mysqld, [...common, '--initialize-insecure', '--innodb-flush-method=nosync']);
    return;
  }

  const installer = findCommand(['mariadb-install-db'], [path.dirname(realpathSync(mysqld))]);
  if (!installer) throw new Error(`${mysqld} is MariaDB, but mariadb-install-db was not found.`);
  await execute(installer, [...common, '--auth-root-authentication-method=normal', '--skip-test-db']);
}

const hasEnded = (server: ChildProcess): boolean => server.exitCode !== null || server.signalCode !== null;

async function waitUntilReady(server: ChildProcess, url: string, logFile: string): Promise<void> {
  const deadline = Date.now() + 120_000;
  while (!hasEnded(server) && Date.now() < deadline) {
    const connection = await createConnection(url).catch(() => undefined);
    if (connection) return connection.end();
    await sleep(100);
  }
  throw new Error(`MySQL did not start:\n${readFileSync(logFile, { encoding: 'utf8', flag: 'a+' })}`);
}

/**
 * Starts an empty MySQL or MariaDB on a free loopback port, in a temporary folder that `stop` removes.
 * A benchmark passes its own `settings`, since the default ones are not durable.
 */
export async function startMysql(settings: string[] = quickSettings): Promise<PrivateMysql> {
  const mysqld = findProgram('mysql');
  if (!mysqld) throw new Error('MySQL was not found. `npm run test:mysql` installs it, or set MYSQLD_PATH.');
  const version = (await execute(mysqld, ['--no-defaults', '--version'])).stdout.replace(/^.*Ver /, '').trim();
  const isMariaDb = version.includes('MariaDB');

  const folder = mkdtempSync(path.join(tmpdir(), 'licet-mysql-'));
  const dataDir = path.join(folder, 'data');
  const logFile = path.join(folder, 'error.log');
  let server: ChildProcess | undefined;

  // mysqld ignores Ctrl-C, so an interrupted run has to end it too.
  const discard = (): void => {
    server?.kill('SIGKILL');
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  };
  const interrupt = (): never => process.exit(1);
  process.once('exit', discard);
  for (const signal of stopSignals) process.on(signal, interrupt);

  await initialize(mysqld, isMariaDb, dataDir);
  const port = await freePort();
  const url = `mysql://root@127.0.0.1:${port}`;
  const options = [
    ...['--no-defaults', `--datadir=${dataDir}`, `--log-error=${logFile}`, `--tmpdir=${folder}`, ...asRoot],
    ...['--bind-address=127.0.0.1', `--port=${port}`, `--socket=${path.join(folder, 'socket')}`],
    ...['--max-connections=500', ...(isMariaDb ? [] : ['--mysqlx=OFF']), ...settings],
  ];

  const resume = (): Promise<void> => {
    server = spawn(mysqld, options, { stdio: 'ignore' });
    return waitUntilReady(server, url, logFile);
  };
  const halt = async (signal: NodeJS.Signals): Promise<void> => {
    if (server?.kill(signal)) await once(server, 'exit');
  };
  const stop = async (): Promise<void> => {
    await halt('SIGKILL');
    process.off('exit', discard);
    for (const signal of stopSignals) process.off(signal, interrupt);
    discard();
  };

  try {
    await resume();
  } catch (error) {
    await stop();
    throw error;
  }
  return { url, version, stop, halt, resume, signal: (signal) => void server?.kill(signal) };
}

/** The global setup of the `api-mysql` project. */
export async function setup(project: TestProject): Promise<() => Promise<void>> {
  const mysql = await startMysql();
  console.log(`Testing on MySQL ${mysql.version}`);
  project.provide('mysqlUrl', mysql.url);
  return () => mysql.stop();
}
