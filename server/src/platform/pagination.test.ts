import fc from 'fast-check';
import knex from 'knex';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { insertMany, sqliteConfig } from './database/dialect';
import { type PageRequest, readPage } from './pagination';

interface Row {
  id: string;
  score: number;
}

const db = knex(sqliteConfig(':memory:'));
beforeAll(() => db.raw('create table scores (id text primary key, score integer)'));
afterAll(() => db.destroy());

async function fill(scores: number[]) {
  const rows = scores.map((score, index) => ({ id: String(index).padStart(4, '0'), score }));
  await db('scores').delete();
  await insertMany(db, 'scores', rows);
  return rows;
}

const page = (direction: 'asc' | 'desc', request: PageRequest) =>
  readPage<Row>(db, db('scores'), { table: 'scores', column: 'score', direction }, request);

it('gives each row once and in order, however many tie', async () => {
  const scores = fc.array(fc.nat(3), { maxLength: 25 });
  const directions = fc.constantFrom('asc' as const, 'desc' as const);
  const property = fc.asyncProperty(
    scores,
    directions,
    fc.integer({ min: 1, max: 7 }),
    async (all, direction, count) => {
      const ascending = (await fill(all)).toSorted((a, b) => a.score - b.score);
      const seen: Row[] = [];
      let lastId: string | undefined;
      do {
        const { results, next } = await page(direction, { count, lastId });
        seen.push(...results);
        lastId = next ?? undefined;
      } while (lastId);
      expect(seen).toEqual(direction === 'asc' ? ascending : ascending.toReversed());
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 40 });
});

it('keeps its place when the rows already read are deleted', async () => {
  await fill([1, 2, 3]);
  const { next } = await page('asc', { count: 2 });
  await db('scores').where('score', '<', 3).delete();
  expect(await page('asc', { count: 1, lastId: next ?? '' })).toMatchObject({ results: [{ score: 3 }], next: null });
});

it.each([
  [1000, false],
  [1001, true],
])('counts %i rows as 1,000, capped: %s', async (length, hitsCapped) => {
  await fill(Array.from({ length }, () => 0));
  expect(await page('asc', {})).toMatchObject({ hits: 1000, hitsCapped });
});
