// Reading and filling whole tables, for backups. Like dialect.ts, it knows where MySQL and SQLite differ.
import type { Knex } from 'knex';
import { clientOf, isMysql, longTransaction } from './dialect';

export type Cell = string | number | bigint | Uint8Array | ArrayBuffer | null;
type Row = Record<string, Cell>;

/** Pages start small and grow until they reach either limit, since some tables have rows of megabytes. */
const PAGE = { firstRows: 10, mostRows: 1000, bytes: 2 * 1024 * 1024 };

/** Every table but knex's own. */
export async function listTables(db: Knex): Promise<string[]> {
  const tables = isMysql(db)
    ? db('information_schema.tables')
        .whereRaw("table_schema = database() and table_type = 'BASE TABLE'")
        .select<{ name: string }[]>('table_name as name')
    : db('sqlite_master').where({ type: 'table' }).select<{ name: string }[]>('name');
  return (await tables)
    .map(({ name }) => name)
    .filter((name) => !/^(sqlite_|knex_migrations(_lock)?$)/.test(name))
    .sort();
}

export async function listColumns(db: Knex, table: string): Promise<string[]> {
  return Object.keys(await db(table).columnInfo()).sort();
}

/** `read` sees the database as it was at its first query, and holds up no writer. Nothing else may use `db` meanwhile. */
export async function withSnapshot<T>(db: Knex, read: (snapshot: Knex) => Promise<T>): Promise<T> {
  if (isMysql(db)) return longTransaction(db, read, { isolationLevel: 'repeatable read' });
  // Our own transactions begin with the write lock.
  await db.raw('begin deferred');
  try {
    return await read(db);
  } finally {
    await db.raw('rollback');
  }
}

/** All of a table's rows, a page at a time. A whole number beyond 2^53 comes as a string or a bigint. */
export async function* readPages(db: Knex, table: string, columns: string[]): AsyncGenerator<Row[]> {
  const key = isMysql(db) ? await primaryKey(db, table) : ['_rowid_'];
  let last: Row | undefined;
  let limit = PAGE.firstRows;
  do {
    const query = db(table).orderBy(key).limit(limit).options({ safeIntegers: true });
    if (last) void query.where(after(key, last));
    const page = await query.select<Row[]>(isMysql(db) ? columns : ['_rowid_ as _rowid_', ...columns]);
    yield page;
    last = page[limit - 1];
    const bytes = page.flatMap((row) => Object.values(row)).reduce<number>((sum, cell) => sum + sizeOf(cell), 0);
    limit = Math.min(Math.ceil((limit * PAGE.bytes) / bytes), limit * 4, PAGE.mostRows);
  } while (last);
}

function sizeOf(cell: Cell): number {
  if (typeof cell === 'string') return cell.length + 1;
  return typeof cell === 'object' && cell !== null ? cell.byteLength + 1 : 8;
}

/** Spelled out, because MySQL reads the whole table for a comparison of tuples. */
function after(key: string[], row: Row): (query: Knex.QueryBuilder) => void {
  const valueOf = (column: string): string | number => {
    const cell = row[column];
    return typeof cell === 'string' ? cell : Number(cell);
  };
  return (query) => {
    for (const [at, column] of key.entries()) {
      const same = Object.fromEntries(key.slice(0, at).map((name) => [name, valueOf(name)]));
      void query.orWhere((later) => void later.where(same).where(column, '>', valueOf(column)));
    }
  };
}

async function primaryKey(db: Knex, table: string): Promise<string[]> {
  const columns = await db('information_schema.statistics')
    .whereRaw("table_schema = database() and table_name = ? and index_name = 'PRIMARY'", [table])
    .orderBy('seq_in_index')
    .select<{ name: string }[]>('column_name as name');
  if (columns.length === 0)
    throw new Error(`The table ${table} has no primary key, so it is not Licet's. Move it away.`);
  return columns.map(({ name }) => name);
}

/** One transaction in which tables can be filled or dropped in any order, and a value that does not fit is refused. */
export async function withoutForeignKeys(db: Knex, work: (loose: Knex) => Promise<unknown>): Promise<void> {
  if (isMysql(db)) {
    return longTransaction(db, async (loose) => {
      await loose.raw("set foreign_key_checks = 0, sql_mode = concat(@@global.sql_mode, ',STRICT_ALL_TABLES')");
      await work(loose);
      await loose.raw('set foreign_key_checks = 1');
    });
  }
  await db.raw('pragma foreign_keys = off');
  await db.transaction(work);
  await db.raw('pragma foreign_keys = on');
}

/** Knex's builder is slow for many rows, and its types leave out bigints. */
export async function insertRows(db: Knex, table: string, columns: string[], rows: Cell[][]): Promise<void> {
  const into = db.raw('insert into ?? (??)', [table, columns]).toQuery();
  const places = `(${columns.map(() => '?').join(',')})`;
  await clientOf(db).raw(`${into} values ${rows.map(() => places).join(',')}`, rows.flat());
}

export async function describeServer(db: Knex): Promise<{ product: 'SQLite' | 'MySQL' | 'MariaDB'; version: string }> {
  const [row] = await db.select<{ text: string }[]>(db.raw(`${isMysql(db) ? 'version' : 'sqlite_version'}() as text`));
  const text = row?.text ?? '';
  const product = !isMysql(db) ? 'SQLite' : text.includes('MariaDB') ? 'MariaDB' : 'MySQL';
  return { product, version: text.replace(/-.*/, '') };
}
