import { createConnection } from 'mysql2/promise';
import { type PrivateMysql, startMysql } from '../test/support/mysql';

export interface BenchMysql extends PrivateMysql {
  /** Creates an empty database, and answers its `DATABASE_URL`. */
  createDatabase(name: string): Promise<string>;
}

/** Runs `work` on a MySQL of its own, and removes it afterwards. With no `settings`, commits are durable. */
export async function withMysql<Result>(
  settings: string[],
  work: (mysql: BenchMysql) => Promise<Result>,
): Promise<Result> {
  const mysql = await startMysql(settings);
  console.log(`MySQL ${mysql.version}`);

  async function createDatabase(name: string): Promise<string> {
    const connection = await createConnection(mysql.url);
    await connection.query('create database ??', [name]).finally(() => connection.end());
    return `${mysql.url}/${name}`;
  }
  return work({ ...mysql, createDatabase }).finally(() => mysql.stop());
}
