import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { openDatabase } from './connection';

test('on SQLite, another process cannot write between the read and the write of a transaction', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'licet-sqlite-'));
  const { db } = await openDatabase(undefined, folder);
  const { db: other } = await openDatabase(undefined, folder);
  onTestFinished(async () => {
    await Promise.all([db.destroy(), other.destroy()]);
    await rm(folder, { recursive: true });
  });
  await db.raw('create table tally as select 1 as total');
  await other.raw('PRAGMA busy_timeout = 0');

  await db.transaction(async (change) => {
    await change('tally').first();
    await expect(other('tally').update({ total: 9 })).rejects.toMatchObject({ code: 'SQLITE_BUSY' });
    await change('tally').update({ total: 2 });
  });
  expect(await db('tally').pluck('total')).toEqual([2]);
});

test('on SQLite, a repeated read follows the schema, and one that failed leaves nothing open', async () => {
  const folder = await mkdtemp(join(tmpdir(), 'licet-sqlite-'));
  const { db } = await openDatabase(undefined, folder);
  const { db: other } = await openDatabase(undefined, folder);
  onTestFinished(async () => {
    await Promise.all([db.destroy(), other.destroy()]);
    await rm(folder, { recursive: true });
  });
  await db.raw("create table notes as select '1' as body union all select 'not JSON'");
  expect(await db('notes').first()).toEqual({ body: '1' });

  await expect(db('notes').select(db.raw('json(body)'))).rejects.toThrow('malformed JSON');
  await other.raw('alter table notes add column stars integer default 5');
  expect(await db('notes').first()).toEqual({ body: '1', stars: 5 });
  await db.transaction((change) => change('notes').delete());
  expect(await other('notes')).toEqual([]);
});
