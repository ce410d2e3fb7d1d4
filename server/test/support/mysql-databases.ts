import { randomUUID } from 'node:crypto';
import { createConnection, type RowDataPacket } from 'mysql2/promise';
import { migrationSource } from '../../../migrations';
import { openDatabase } from '../../src/platform/database/connection';
import { isAppendOnly } from '../../src/platform/database/dialect';
import { migrate } from '../../src/platform/database/migrate';

export interface TestDatabase {
  url: string;
  /** Puts back the rows that the migrations left, and lets the next test server have it. */
  giveBack(): Promise<void>;
}

// Migrating costs MySQL seconds and emptying almost nothing, so the files of one worker hand databases on.
const idle: TestDatabase[] = [];

async function run(url: string, statements: string[]) {
  const connection = await createConnection({ uri: url, multipleStatements: true });
  const [rows] = await connection.query<RowDataPacket[]>(statements.join(';')).finally(() => connection.end());
  return rows;
}

async function createDatabase(serverUrl: string): Promise<TestDatabase> {
  const name = `licet_${randomUUID().replaceAll('-', '')}`;
  const url = `${serverUrl}/${name}`;
  await run(serverUrl, [`create database ${name}`]);

  const { db } = await openDatabase(url, '');
  const reset = ['set foreign_key_checks = 0'];
  try {
    await migrate(db, migrationSource);
    for (const table of await db('information_schema.tables').where({ table_schema: name }).pluck('TABLE_NAME')) {
      const rows = await db(table);
      // Deleting is quicker, but the append-only tables refuse it.
      reset.push(((await isAppendOnly(db, [table])) ? db(table).truncate() : db(table).delete()).toString());
      if (rows.length > 0) reset.push(db(table).insert(rows).toString());
    }
  } finally {
    await db.destroy();
  }

  const database = {
    url,
    async giveBack() {
      await run(url, reset);
      idle.push(database);
    },
  };
  return database;
}

/** A database that is migrated and otherwise empty. Only its auto-increment counters may have moved on. */
export async function borrowDatabase(serverUrl: string): Promise<TestDatabase> {
  return idle.pop() ?? createDatabase(serverUrl);
}
