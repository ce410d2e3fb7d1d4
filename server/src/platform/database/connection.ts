import { join } from 'node:path';
import knex, { type Knex } from 'knex';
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
  const db = url ? openMysql(url) : knex({ ...sqliteConfig(file), ...QUIET });
  try {
    await db.raw('select 1');
  } catch (error) {
    await db.destroy();
    const reason = error instanceof Error ? error.message || error.name : String(error);
    throw new Error(`Cannot open the database (${description}): ${reason}`, { cause: error });
  }
  return { db, description };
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
