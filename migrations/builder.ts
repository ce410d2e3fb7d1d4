import type { Knex } from 'knex';
import { exactString, isMysql, useUnicode } from '../server/src/platform/database/dialect';
import { errorCode } from '../server/src/platform/error-code';

/** Column kinds that every table spells alike. Each is NOT NULL until `.nullable()` is added. */
interface Columns {
  id: (name: string) => Knex.ColumnBuilder;
  /** An id with a foreign key to the `id` of `target`. */
  reference: (name: string, target: string) => Knex.ColumnBuilder;
  /** Compared by code point: tokens, hashes, enumerations and sort keys. */
  exact: (name: string, length: number) => Knex.ColumnBuilder;
  text: (name: string, length: number) => Knex.ColumnBuilder;
  url: (name: string) => Knex.ColumnBuilder;
  /** JSON and other long text. */
  document: (name: string) => Knex.ColumnBuilder;
  /** Up to 16 MiB. */
  bytes: (name: string) => Knex.ColumnBuilder;
  integer: (name: string) => Knex.ColumnBuilder;
  bigint: (name: string) => Knex.ColumnBuilder;
  /** Epoch milliseconds, which no time zone setting can shift. */
  time: (name: string) => Knex.ColumnBuilder;
}

const ALREADY_THERE = ['ER_TABLE_EXISTS_ERROR', 'ER_DUP_KEYNAME', 'ER_FK_DUP_NAME', 'ER_DUP_FIELDNAME'];

type Define = (table: Knex.CreateTableBuilder, column: Columns) => void;

export async function createTable(db: Knex, name: string, define: Define): Promise<void> {
  const schema = db.schema.createTable(name, (table) => {
    useUnicode(db, table);
    define(table, columnsOf(db, table));
  });
  await (isMysql(db) ? applyEach(db, [asOneStatement(statementsOf(schema))]) : schema);
}

/** @public For the migrations of later releases. */
export async function extendTable(db: Knex, name: string, define: Define): Promise<void> {
  const schema = db.schema.alterTable(name, (table) => define(table, columnsOf(db, table)));
  await (isMysql(db) ? applyEach(db, statementsOf(schema)) : schema);
}

function statementsOf(schema: Knex.SchemaBuilder): string[] {
  return [schema.toSQL()].flat().map(({ sql }) => sql);
}

/** Knex adds each index and foreign key by a statement of its own, and MySQL copies the table for many of them. */
function asOneStatement([create = '', ...additions]: string[]): string {
  const keys = additions.map((sql) => sql.replace(/^alter table `\w+` add /, ', ')).join('');
  return create.replace(/\)(?= default character set )/, `${keys})`);
}

/** MySQL cannot roll DDL back, so a rerun after a crash skips each statement that had taken effect. */
async function applyEach(db: Knex, statements: string[]): Promise<void> {
  for (const sql of statements) {
    try {
      await db.raw(sql);
    } catch (error) {
      if (!isAlreadyThere(error)) throw error;
    }
  }
}

function isAlreadyThere(error: unknown): boolean {
  // MariaDB reports a foreign key that exists as "errno: 121".
  return ALREADY_THERE.includes(errorCode(error)) || String(error).includes('errno: 121');
}

function columnsOf(db: Knex, table: Knex.CreateTableBuilder): Columns {
  const exact = (name: string, length: number): Knex.ColumnBuilder =>
    table.specificType(name, exactString(length, db)).notNullable();
  return {
    exact,
    id: (name) => exact(name, 64),
    reference(name, target) {
      const column = exact(name, 64);
      table.foreign(name).references('id').inTable(target);
      return column;
    },
    text: (name, length) => table.string(name, length).notNullable(),
    url: (name) => table.string(name, 2100).notNullable(),
    document: (name) => table.text(name, 'mediumtext').notNullable(),
    bytes: (name) => table.specificType(name, 'mediumblob').notNullable(),
    integer: (name) => table.integer(name).notNullable(),
    bigint: (name) => table.bigInteger(name).notNullable(),
    time: (name) => table.bigInteger(name).notNullable(),
  };
}
