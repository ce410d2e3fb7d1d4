import { setImmediate as endOfTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { prepareLookup, prepareLookups } from '../src/platform/database/lookup';
import { useServer } from './support/server';

const server = useServer();

const findOption = prepareLookup<{ value: string }>('name', (db) => db('options').select('value'));
const findOptions = prepareLookups<{ name: string }>('name', (db, names) =>
  db('options').whereIn('name', names).orderBy('name'),
);

test.each([1, 3, 70])('each of %i lookups at once gets its own row, or none', async (count) => {
  const { db } = server.services;
  const rows = Array.from({ length: count }, (_, index) => ({ name: `${count}-${index}`, value: String(index) }));
  await db('options').insert(rows);
  const asked = [...rows, rows[0], { name: 'absent', value: undefined }];
  const found = await Promise.all(asked.map(({ name }) => findOption(db, name)));
  expect(found.map((row) => row?.value)).toEqual(asked.map(({ value }) => value));
});

test('a lookup never shares a query that began before it was asked', async () => {
  const { db } = server.services;
  await db('options').insert({ name: 'changing', value: '1' });
  const early = findOption(db, 'changing');
  await endOfTurn();
  await db('options').where({ name: 'changing' }).update({ value: '2' });
  expect((await findOption(db, 'changing'))?.value).toBe('2');
  await early;
});

test('lists of any length, asked for at once, each get their own rows in order', async () => {
  const { db } = server.services;
  const names = Array.from({ length: 150 }, (_, index) => `listed-${1000 + index}`);
  await db('options').insert(names.map((name) => ({ name, value: '?' })));
  const lists = [0, 1, 2, 5, 17, 64, 65, 140].map((length, start) => names.slice(start, start + length));
  const found = await Promise.all(lists.map((list) => findOptions(db, [...list, ...list].reverse())));
  expect(found.map((rows) => rows.map(({ name }) => name))).toEqual(lists);
});
