import { setImmediate as endOfTurn } from 'node:timers/promises';
import { expect, test } from 'vitest';
import { prepareLookup } from '../src/platform/database/lookup';
import { useServer } from './support/server';

const server = useServer();

const findOption = prepareLookup<{ value: string }>('name', (db) => db('options').select('value'));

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
  await db.transaction(async (trx) => {
    const early = findOption(trx, 'changing');
    await endOfTurn();
    await trx('options').where({ name: 'changing' }).update({ value: '2' });
    expect((await findOption(trx, 'changing'))?.value).toBe('2');
    await early;
  });
});
