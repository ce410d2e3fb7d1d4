import { mkdtemp, writeFile } from 'node:fs/promises';
import { connect, createServer } from 'node:net';
import { join } from 'node:path';
import { pipeline } from 'node:stream';
import { expect, onTestFinished, test, vi } from 'vitest';
import { migrationSource } from '../../migrations';
import { createTable, extendTable } from '../../migrations/builder';
import { freePort } from '../../scripts/lib/free-port.mjs';
import { openDatabase } from '../src/platform/database/connection';
import { keyFile, storedSecretKey } from '../src/data-folder';
import { isMysql } from '../src/platform/database/dialect';
import { migrate } from '../src/platform/database/migrate';
import { listColumns } from '../src/platform/database/whole-tables';
import { signIn, signUp } from './support/people';
import { useServer } from './support/server';

const server = useServer();

test('a key file that a crash or another start has left empty is never taken for a key', async () => {
  const folder = await mkdtemp(join(server.dataDir, 'other-'));
  await writeFile(keyFile(folder), '');
  await expect(storedSecretKey(folder)).rejects.toThrow('is empty');
});

test('a wrong secret key stops the start with a clear message, and harms nothing', async () => {
  const { email } = await signUp(server);
  await expect(server.restart({ LICET_SECRET_KEY: 'x'.repeat(32) })).rejects.toThrow(
    /secret key does not open this database/,
  );
  await server.start();
  expect((await signIn(server, email)).email).toBe(email);
});

test('a database from a newer release is refused', async () => {
  const { db } = await openDatabase(server.environment.DATABASE_URL, server.dataDir);
  await server.stop();
  await db('knex_migrations').insert({ name: '999-later', batch: 2 });
  await expect(server.start()).rejects.toThrow(/from a newer release than Licet .* 999-later/);
  await db('knex_migrations').where({ batch: 2 }).delete();
  await db.destroy();
  await server.start();
});

test('migrations that a crash cut short can run again', async () => {
  const { email } = await signUp(server);
  const { db } = server.services;
  await db('knex_migrations_lock').update({ is_locked: 1 });
  // SQLite rolls its migrations back with their record. MySQL keeps the tables and loses only the record.
  if (isMysql(db)) await db('knex_migrations').delete();

  await migrate(db, migrationSource);
  expect(await db('knex_migrations')).toHaveLength((await migrationSource.getMigrations([])).length);
  expect((await signIn(server, email)).email).toBe(email);
});

test('a table can be extended again after a crash', async () => {
  const { db } = server.services;
  onTestFinished(() => db.schema.dropTable('later'));
  await createTable(db, 'later', (_, column) => void column.id('id'));
  const extend = () =>
    extendTable(db, 'later', (_, column) => void column.reference('user_id', 'users').nullable().index());
  await extend();
  if (isMysql(db)) await extend();
  expect(await listColumns(db, 'later')).toEqual(['id', 'user_id']);
});

test('a database that is away is waited for until the time is up, or until the process is told to stop', async () => {
  const url = `mysql://licet@127.0.0.1:${await freePort()}/licet`;
  const print = vi.fn();
  await expect(openDatabase(url, '', { seconds: 1, print })).rejects.toThrow(/ECONNREFUSED.*Check that it runs/);

  const stopping = new AbortController();
  const wait = {
    seconds: 3600,
    print: print.mockClear().mockImplementation(() => stopping.abort()),
    signal: stopping.signal,
  };
  await expect(openDatabase(url, '', wait)).rejects.toMatchObject({ code: 'ABORT_ERR' });
  expect(print).toHaveBeenCalledWith(expect.stringMatching(/^Waiting up to 3600 s for MySQL at/));
});

if (process.env.TEST_MYSQL_URL) {
  test('a database that comes up late is used, and one that refuses us is not waited for', async () => {
    const url = new URL(server.environment.DATABASE_URL!);
    const [port, mysqlPort] = [await freePort(), Number(url.port)];
    const late = createServer((socket) => pipeline(socket, connect(mysqlPort, '127.0.0.1'), socket, () => undefined));
    onTestFinished(() => void late.close());
    url.port = String(port);
    const wait = { seconds: 3600, print: () => void late.listen(port, '127.0.0.1') };
    await (await openDatabase(url.href, '', wait)).db.destroy();

    await expect(openDatabase(`${url.href}_other`, '', wait)).rejects.toThrow(/Unknown database.*Create it/);
    url.password = 'wrong';
    await expect(openDatabase(url.href, '', wait)).rejects.toThrow(/Access denied.*Check the user and the password/);
  });

  test('signs in to MySQL on loopback with a password alone, and says what another machine needs', async () => {
    const root = await openDatabase(process.env.TEST_MYSQL_URL, '');
    onTestFinished(() => root.db.destroy());
    await root.db.raw("create user 'studio'@'127.0.0.1' identified by 'a password'");
    const [[{ version }]] = await root.db.raw('select version() as version');
    const url = String(process.env.TEST_MYSQL_URL).replace('root@', 'studio:a%20password@');

    if (!version.includes('MariaDB')) {
      const asIfRemote = openDatabase(`${url}?allowPublicKeyRetrieval=false`, '');
      await expect(asIfRemote).rejects.toThrow('End DATABASE_URL with ?ssl=');
    }
    const { db } = await openDatabase(url, '');
    onTestFinished(() => db.destroy());
    expect((await db.raw('select current_user() as name'))[0]).toEqual([{ name: 'studio@127.0.0.1' }]);
  });
}
