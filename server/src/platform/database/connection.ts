import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import knex, { type Knex } from 'knex';
import { SECOND } from '../clock';
import { errorCode } from '../error-code';
import { isLoopback } from '../loopback';
import { reasonOf } from '../safe-errors';
import { mysqlConfig, sqliteConfig, watchPool } from './dialect';
import { isNotUpYet } from './failures';
import { mysqlWatchdog } from './mysql-watchdog';

/** The pool, or a transaction on it. */
export type Queryable = Knex;
export type Transaction = Knex.Transaction;

export interface Database {
  db: Knex;
  /** The start-up line. It never holds a password. */
  description: string;
}

/** Failures reach us as errors, so knex need not print them too. */
const QUIET = { log: { warn: (): void => undefined }, compileSqlOnError: false };

export interface DatabaseWait {
  seconds: number;
  print: (line: string) => void;
  signal?: AbortSignal;
}

const RETRY_MS = SECOND;

/** The refusals of a server that answers. Waiting mends none of them. */
const REMEDIES: Record<string, string> = {
  ER_ACCESS_DENIED_ERROR: 'Check the user and the password in DATABASE_URL.',
  ER_DBACCESS_DENIED_ERROR: 'Check that the database in DATABASE_URL exists, and that its user has all rights on it.',
  ER_BAD_DB_ERROR: 'Create it, or correct DATABASE_URL.',
  PUBLIC_KEY_RETRIEVAL_NOT_ALLOWED:
    'End DATABASE_URL with ?ssl={"verifyIdentity":true} for TLS, or with ?allowPublicKeyRetrieval=true on a network that you trust.',
};

/** With `wait`, a MySQL that is not up yet gets that long: after a reboot it may well start later than we do. */
export async function openDatabase(url: string | undefined, dataDir: string, wait?: DatabaseWait): Promise<Database> {
  const file = sqliteFile(dataDir);
  const description = url ? describeMysql(new URL(url)) : `SQLite in ${file}`;
  const giveUpAt = performance.now() + (wait?.seconds ?? 0) * SECOND;
  for (let attempt = 1; ; attempt++) {
    const db = url ? openMysql(trustingLoopback(url)) : knex({ ...sqliteConfig(file), ...QUIET });
    try {
      await db.raw('select 1');
      return { db, description };
    } catch (error) {
      await db.destroy();
      if (!wait || !isNotUpYet(error) || performance.now() >= giveUpAt) {
        throw new Error(`Cannot open the database (${description}): ${explain(error)}`, { cause: error });
      }
      if (attempt === 1) wait.print(`Waiting up to ${wait.seconds} s for ${description}: ${reasonOf(error)}`);
      await sleep(RETRY_MS, undefined, { signal: wait.signal });
    }
  }
}

function explain(error: unknown): string {
  const code = errorCode(error);
  const reason = code === 'PUBLIC_KEY_RETRIEVAL_NOT_ALLOWED' ? 'Its password cannot be sent safely' : reasonOf(error);
  const remedy = isNotUpYet(error) ? 'Check that it runs, and the host and port in DATABASE_URL.' : REMEDIES[code];
  return remedy ? `${reason.replace(/\.$/, '')}. ${remedy}` : reason;
}

/** Without TLS, a password is encrypted with a key that the server sends. On loopback nobody can swap it on the way. */
function trustingLoopback(given: string): string {
  const url = new URL(given);
  if (!isLoopback(url.hostname) || url.searchParams.has('allowPublicKeyRetrieval')) return given;
  url.searchParams.set('allowPublicKeyRetrieval', 'true');
  return url.href;
}

function openMysql(url: string): Knex {
  const watchdog = mysqlWatchdog({ uri: url });
  const db = knex({ ...mysqlConfig(url, watchdog.openSocket), ...QUIET });
  watchPool(db, watchdog);
  return db;
}

function describeMysql(url: URL): string {
  return `MySQL at ${url.host}${url.pathname}`;
}

export function sqliteFile(dataDir: string): string {
  return join(dataDir, 'licet.sqlite');
}
