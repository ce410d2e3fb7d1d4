// Everything in which MySQL and SQLite differ.
import type { Knex } from 'knex';
import { errorCode } from '../error-code';
import type { MysqlWatchdog } from './mysql-watchdog';

// Together less than the 30 s after which the SDK gives up, so that its caller learns why.
const POOL_WAIT_MS = 8000;
const LOCK_WAIT_SECONDS = 20;
/** MySQL would let a machine that has vanished keep its locks for hours. The pool closes an idle connection sooner. */
const IDLE_SECONDS = 60;
const KEPT_READS = 500;
const LONGEST_KEPT_READ = 4000;

/** What we use of knex's client, which its types leave open. */
interface Client<Row> {
  dialect: string;
  raw(sql: string, values: unknown[]): Promise<Row[]>;
  acquireConnection(): Promise<{
    execute(sql: string, values: unknown[], done: (error: Error | null, rows: Row[]) => void): void;
  }>;
  releaseConnection(connection: unknown): Promise<void>;
  pool: { numUsed(): number; numPendingCreates(): number; on(event: 'poolDestroySuccess', listener: () => void): void };
}

export const clientOf = <Row>(db: { client: Client<Row> }): Client<Row> => db.client;

export function isMysql(db: Knex): boolean {
  return clientOf(db).dialect === 'mysql';
}

interface MysqlConnection {
  query(sql: string, done: (error: Error | null) => void): void;
}

interface SqliteConnection {
  exec(sql: string): void;
  prepare(sql: string): unknown;
}

export function mysqlConfig(url: string, stream: MysqlWatchdog['openSocket']): Knex.Config {
  return {
    client: 'mysql2',
    connection: { uri: url, stream, charset: 'utf8mb4', supportBigNumbers: true, decimalNumbers: true },
    acquireConnectionTimeout: POOL_WAIT_MS,
    pool: {
      min: 0,
      max: 16,
      // Each failed connection refuses one waiting caller, so a long queue must not wait long between them.
      createRetryIntervalMillis: 10,
      afterCreate(connection: MysqlConnection, done: (error: Error | null) => void): void {
        // Reads after a lock must see what the lock waited for, and gap locks would deadlock inserts.
        connection.query('SET SESSION TRANSACTION ISOLATION LEVEL READ COMMITTED', (error) => {
          const limits = `innodb_lock_wait_timeout = ${LOCK_WAIT_SECONDS}, wait_timeout = ${IDLE_SECONDS}`;
          if (error) done(error);
          else connection.query(`SET SESSION ${limits}`, done);
        });
      },
    },
  };
}

/** Until the pool has been destroyed. */
export function watchPool(db: Knex, watchdog: MysqlWatchdog): void {
  const { pool } = clientOf(db);
  const stop = watchdog.watch(() => pool.numUsed() + pool.numPendingCreates() > 0);
  pool.on('poolDestroySuccess', stop);
}

/** Knex has SQLite parse every statement afresh. A write is never kept, since one that was refused stays open. */
function keepingReads(prepare: SqliteConnection['prepare']): SqliteConnection['prepare'] {
  const kept = new Map<string, unknown>();
  return (sql) => {
    if (!sql.startsWith('select ') || sql.length > LONGEST_KEPT_READ) return prepare(sql);
    if (kept.size >= KEPT_READS) kept.clear();
    const statement = kept.get(sql) ?? prepare(sql);
    kept.set(sql, statement);
    return statement;
  };
}

export function sqliteConfig(filename: string): Knex.Config {
  return {
    client: 'better-sqlite3',
    connection: { filename },
    useNullAsDefault: true,
    // One connection makes transactions take turns, which stands in for row locks.
    pool: {
      min: 1,
      max: 1,
      afterCreate(connection: SqliteConnection, done: (error: Error | null) => void): void {
        connection.exec('PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA foreign_keys = ON');
        // Knex begins without the write lock. If another process then wrote first, the driver would leave our refused
        // statement open, and no later transaction could commit.
        const prepare = keepingReads(connection.prepare.bind(connection));
        connection.prepare = (sql): unknown => prepare(sql === 'BEGIN;' ? 'BEGIN IMMEDIATE' : sql);
        done(null);
      },
    },
  };
}

export async function readOnce<Row>(db: Knex, sql: string, values: unknown[]): Promise<Row[]> {
  if (!isMysql(db)) return clientOf<Row>(db).raw(sql, values);
  const [rows = []] = await clientOf<Row[]>(db).raw(sql, values);
  return rows;
}

/** Knex sends MySQL only text, to be parsed each time. The driver keeps a prepared statement on each connection. */
export async function readPrepared<Row>(db: Knex, sql: string, values: unknown[]): Promise<Row[]> {
  const client = clientOf<Row>(db);
  if (!isMysql(db)) return readOnce(db, sql, values);
  const connection = await client.acquireConnection();
  try {
    return await new Promise((resolve, reject) => {
      connection.execute(sql, values, (error, rows) => (error ? reject(error) : resolve(rows)));
    });
  } catch (error) {
    if (errorCode(error) !== 'ER_MAX_PREPARED_STMT_COUNT_REACHED') throw error;
  } finally {
    void client.releaseConnection(connection);
  }
  // MySQL's limit counts the statements of all processes together.
  return readOnce(db, sql, values);
}

export function isDuplicateKey(error: unknown): boolean {
  return ['ER_DUP_ENTRY', 'SQLITE_CONSTRAINT_UNIQUE', 'SQLITE_CONSTRAINT_PRIMARYKEY'].includes(errorCode(error));
}

/** The transaction lost a race and was rolled back whole, so it can simply run again. */
export function isRetryable(error: unknown): boolean {
  return errorCode(error) === 'ER_LOCK_DEADLOCK' || errorCode(error).startsWith('SQLITE_BUSY');
}

/** SQLite takes at most 500 rows in one of knex's inserts. */
export async function insertMany(db: Knex, table: string, rows: readonly object[]): Promise<void> {
  const size = isMysql(db) ? 1000 : 400;
  for (let start = 0; start < rows.length; start += size) await db(table).insert(rows.slice(start, start + size));
}

/**
 * One statement for many rows, without the cost of knex's builder. Where a row's key is taken, it adds the row's `sums`
 * to the row that is there, and fails if there are none.
 */
export async function insertValues(
  db: Knex,
  into: { table: string; columns: readonly string[]; sums?: readonly string[] },
  rows: (string | number | null)[][],
): Promise<void> {
  if (rows.length === 0) return;
  const { table, columns, sums = [] } = into;
  const insert = `insert into ${table} (${columns.join(', ')})`;
  if (isMysql(db)) {
    const added = sums.map((column) => `${column} = ${column} + values(${column})`).join(', ');
    // The driver spells out a list of lists itself, which knex's types do not allow for.
    await clientOf(db).raw(`${insert} values ? ${added && `on duplicate key update ${added}`}`, [rows]);
  } else {
    const values = columns.map((_, index) => `value ->> ${index}`).join(', ');
    const added = sums.map((column) => `${column} = ${column} + excluded.${column}`).join(', ');
    const onConflict = added && `where true on conflict do update set ${added}`;
    await db.raw(`${insert} select ${values} from json_each(?) ${onConflict}`, [JSON.stringify(rows)]);
  }
}

/** Like `whereIn`, for any number of ids. SQLite takes only so many values in one statement. */
export function longList(db: Knex, column: string, ids: string[]): (query: Knex.QueryBuilder) => void {
  return (query) => {
    if (isMysql(db)) query.whereIn(column, ids);
    else query.whereRaw('?? in (select value from json_each(?))', [column, JSON.stringify(ids)]);
  };
}

/** A join that reads its left side first, whatever the planner estimates. */
export function joinInOrder(db: Knex, table: string, on: string): string {
  return `${isMysql(db) ? 'straight_join' : 'cross join'} ${table} on ${on}`;
}

/** A table that is read through this index. MySQL's estimates can otherwise choose to read and sort all of it. */
export function throughIndex(db: Knex, table: string, index: string): Knex.Raw {
  return db.raw(isMysql(db) ? '?? force index (??)' : '?? indexed by ??', [table, index]);
}

/** Matches `text` literally inside a LIKE pattern that is followed by `ESCAPE '!'`. */
export function likeLiteral(text: string): string {
  return text.replace(/[!%_]/g, '!$&');
}

export function useUnicode(db: Knex, table: Knex.CreateTableBuilder): void {
  if (!isMysql(db)) return;
  table.charset('utf8mb4');
  table.collate('utf8mb4_unicode_520_ci');
}

/** A string that compares by code point, as all strings do in SQLite. */
export function exactString(length: number, db: Knex): string {
  return isMysql(db) ? `varchar(${length}) character set utf8mb4 collate utf8mb4_bin` : `varchar(${length})`;
}

/** Like `exactString`, but trailing spaces count too. MySQL and MariaDB each have their own collation for that. */
export async function unpaddedStrings(db: Knex): Promise<(length: number) => string> {
  if (!isMysql(db)) return (length) => exactString(length, db);
  const { name } = await db('information_schema.collations')
    .whereIn('collation_name', ['utf8mb4_0900_bin', 'utf8mb4_nopad_bin'])
    .first<{ name: string }>('collation_name as name');
  return (length) => `varchar(${length}) character set utf8mb4 collate ${name}`;
}

/** A transaction that may pause between statements, or wait for a lock, for longer than any other is allowed to. */
export function longTransaction<Result>(
  db: Knex,
  work: (transaction: Knex.Transaction) => Promise<Result>,
  config?: Knex.TransactionConfig,
): Promise<Result> {
  if (!isMysql(db)) return db.transaction(work, config);
  return db.transaction(async (transaction) => {
    const limit = (lock: number, idle: number): Promise<unknown> =>
      transaction.raw('set session innodb_lock_wait_timeout = ?, wait_timeout = ?', [lock, idle]);
    await limit(600, 8 * 3600);
    try {
      return await work(transaction);
    } finally {
      await limit(LOCK_WAIT_SECONDS, IDLE_SECONDS);
    }
  }, config);
}

/** MySQL frees a named lock when its connection dies. SQLite migrates in one transaction and needs none. */
export async function withMigrationLock(db: Knex, work: () => Promise<void>): Promise<void> {
  if (!isMysql(db)) return work();
  const name = "concat('licet.', md5(database()))";
  await longTransaction(db, async (connection) => {
    const lock = await connection.first<{ held: number | null }>(db.raw(`get_lock(${name}, 600) as held`));
    if (lock.held !== 1) throw new Error('Another process has been migrating the database for ten minutes.');
    try {
      await work();
    } finally {
      await connection.raw(`select release_lock(${name})`);
    }
  });
}

/** A rerun, or a user who may not make triggers: with a binary log that takes SUPER, which hosted databases withhold. */
const NO_NEW_TRIGGER = [
  'ER_TRG_ALREADY_EXISTS',
  'ER_BINLOG_CREATE_ROUTINE_NEED_SUPER',
  'ER_TABLEACCESS_DENIED_ERROR',
  'ER_SPECIFIC_ACCESS_DENIED_ERROR',
];

/** Has the database refuse to delete rows, and to update those of which `isFinal` holds. It may lack the right to. */
export async function makeAppendOnly(db: Knex, table: string, isFinal = 'true'): Promise<void> {
  const message = `'${table} is append-only'`;
  for (const [statement, when] of Object.entries({ update: isFinal, delete: 'true' })) {
    const refusal = isMysql(db)
      ? `if ${when} then signal sqlstate '45000' set message_text = ${message}; end if`
      : `when ${when} begin select raise(abort, ${message}); end`;
    const create = isMysql(db) ? 'create trigger' : 'create trigger if not exists';
    try {
      await db.raw(`${create} ${table}_no_${statement} before ${statement} on ${table} for each row ${refusal}`);
    } catch (error) {
      if (!NO_NEW_TRIGGER.includes(errorCode(error))) throw error;
    }
  }
}

export async function isAppendOnly(db: Knex, tables: string[]): Promise<boolean> {
  const names = tables.flatMap((table) => [`${table}_no_update`, `${table}_no_delete`]);
  const triggers = isMysql(db)
    ? db('information_schema.triggers').whereRaw('trigger_schema = database()').whereIn('trigger_name', names)
    : db('sqlite_master').where({ type: 'trigger' }).whereIn('name', names);
  return (await triggers.select<object[]>(db.raw('1'))).length === names.length;
}
