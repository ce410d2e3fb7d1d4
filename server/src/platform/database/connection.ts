import { join } from 'node:path';
import knex, { type Knex } from 'knex';
import { errorCode } from '../error-code';
import { mysqlConfig, sqliteConfig, watchPool } from './dialect';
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

export async function openDatabase(url: string | undefined, dataDir: string): Promise<Database> {
  const file = sqliteFile(dataDir);
  const description = url ? describeMysql(new URL(url)) : `SQLite in ${file}`;
  const db = url ? openMysql(trustingLoopback(url)) : knex({ ...sqliteConfig(file), ...QUIET });
  try {
    await db.raw('select 1');
  } catch (error) {
    await db.destroy();
    throw new Error(`Cannot open the database (${description}): ${reasonOf(error)}`, { cause: error });
  }
  return { db, description };
}

function reasonOf(error: unknown): string {
  if (errorCode(error) === 'PUBLIC_KEY_RETRIEVAL_NOT_ALLOWED') {
    return 'Its password cannot be sent safely. End DATABASE_URL with ?ssl={"verifyIdentity":true} for TLS, or with ?allowPublicKeyRetrieval=true on a network that you trust.';
  }
  return error instanceof Error ? error.message || error.name : String(error);
}

/** Without TLS, a password is encrypted with a key that the server sends. On loopback nobody can swap it on the way. */
function trustingLoopback(given: string): string {
  const url = new URL(given);
  const isLoopback = /^(localhost|127(\.\d{1,3}){3}|\[::1\])$/i.test(url.hostname);
  if (!isLoopback || url.searchParams.has('allowPublicKeyRetrieval')) return given;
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
