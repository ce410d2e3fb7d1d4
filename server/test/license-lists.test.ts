import { DisplayStatus, type License, LicenseSortField, type ListLicensesParams, type Party } from '@licet/sdk';
import fc from 'fast-check';
import { beforeAll, describe, expect, test } from 'vitest';
import { fold } from '../src/platform/text';
import { advance, dealIn, publish, requestLicense, submitPhase } from './support/deals';
import { type Person, signUp } from './support/people';
import { refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer();

describe('search', () => {
  let owner: Person;
  let creator: Person;
  const found = async (search: string, who = owner, party: Party = 'Licensor') =>
    (await who.licenses.list(party, { search, sortField: 'title' })).results.map(({ name }) => name);

  beforeAll(async () => {
    [owner, creator] = [await signUp(server, 'Łódź Pictures'), await signUp(server, 'Zoë Games')];
    const projects = { 'Café Racer': '100% hand drawn', 東京の夜景: 'R2-D2 in c++', snake_case: "it's Ёлка 🐉!" };
    for (const [name, description] of Object.entries(projects)) {
      const { id } = await creator.projects.create({ name, description, useCase: 'Games' });
      await creator.licenses.create({ project: id, licensor: owner.accountId });
    }
  });

  test.each([
    ['CAFE', ['Café Racer']],
    ['drawn racér', ['Café Racer']],
    ['racer snake', []],
    ['夜景', ['東京の夜景']],
    ['c++', ['東京の夜景']],
    ["it's ёлка", ['snake_case']],
    ['🐉', ['snake_case']],
    ['🦊', []],
    ['%', ['Café Racer']],
    ['_', ['snake_case']],
    ['!', ['snake_case']],
    ['\\', []],
    ['?', []],
    [' ', ['Café Racer', 'snake_case', '東京の夜景']],
  ])('"%s" finds %j', async (search, names) => {
    expect(await found(search)).toEqual(names);
  });

  test("it finds the other party's name", async () => {
    expect(await found('zoe cafe')).toEqual(['Café Racer']);
    expect(await found('lodz cafe', creator, 'Licensee')).toEqual(['Café Racer']);
    expect(await found('lodz')).toEqual([]);
  });

  test("it finds an asset by the title that was accepted, and never another licensor's asset", async () => {
    const other = await signUp(server);
    const asset = await publish(server, other, { title: 'Amber Lake' });
    const [racer] = (await creator.projects.listAsLicensee({ query: 'racer' })).results;
    await requestLicense(creator, asset, racer.id);
    await other.assets.set({ id: asset.id, title: 'Unannounced' });

    expect(await found('amber', creator, 'Licensee')).toEqual(['Café Racer']);
    expect(await found('unannounced', creator, 'Licensee')).toEqual([]);
    expect(await found('amber')).toEqual([]);
  });
});

test('the display status filter finds exactly the licenses that show it', async () => {
  const { owner, creator, asset } = await dealIn(server, 'Production');
  const request = () => requestLicense(creator, asset);
  const [, denied, approved, revoked] = [await request(), await request(), await request(), await request()];
  await submitPhase(creator, denied);
  await owner.licenses.review(denied.id, { phase: 'Prototype', outcome: 'Denied' });
  await advance(owner, creator, approved, 'Contract');
  await owner.licenses.setStatus(revoked.id, { status: 'Revoked' });

  const { results: all } = await owner.licenses.list('Licensor');
  expect(new Set(all.map(({ displayStatus }) => displayStatus)).size).toBe(5);
  for (const shown of Object.values(DisplayStatus)) {
    const { results } = await owner.licenses.list('Licensor', { displayStatus: [shown] });
    expect(results.map(({ id }) => id)).toEqual(all.filter((one) => one.displayStatus === shown).map(({ id }) => id));
  }
});

describe('30 licenses made at one moment', () => {
  const keys: Record<LicenseSortField, (license: License) => string> = {
    createdAt: ({ createdAt }) => createdAt,
    title: ({ name }) => fold(name),
    description: ({ description }) => fold(description),
    licensor: ({ licensor }) => fold(licensor.displayName),
    licensee: ({ licensee }) => fold(licensee.displayName),
  };
  const all: License[] = [];
  let creator: Person;

  beforeAll(async () => {
    server.stopClock();
    creator = await signUp(server);
    const owners = [await signUp(server, 'Zed'), await signUp(server, 'émile'), await signUp(server, 'Emile')];
    for (let n = 0; n < 10; n++) {
      const name = ['Zebra', 'apple', 'Ápple', '龍の巣'][n % 4];
      const description = ['', 'Same', 'another'][n % 3];
      const project = await creator.projects.create({ name, description, useCase: 'Games' });
      for (const owner of owners) {
        const license = await creator.licenses.create({ project: project.id, licensor: owner.accountId });
        all.push(all.length % 4 ? license : await creator.licenses.setStatus(license.id, { status: 'Cancelled' }));
      }
    }
  });

  test('each appears once and in its place, in every sort, by cursor and by page number', async () => {
    expect(new Set(all.map(({ createdAt }) => createdAt)).size).toBe(1);
    const statuses = fc.constantFrom<ListLicensesParams['status']>(undefined, ['Tentative'], ['Cancelled', 'Active']);

    for (const sortField of Object.values(LicenseSortField)) {
      for (const sortOrder of ['asc', 'desc'] as const) {
        const paging = fc.asyncProperty(fc.integer({ min: 3, max: 12 }), statuses, async (count, status) => {
          const place = (license: License) => `${keys[sortField](license)}\0${license.id}`;
          const expected = all.filter((license) => status?.includes(license.status) ?? true).map(place);
          expected.sort();
          if (sortOrder === 'desc') expected.reverse();

          const params = { sortField, sortOrder, count, status };
          const [byCursor, byNumber]: License[][] = [[], []];
          for await (const license of creator.licenses.list('Licensee', params)) byCursor.push(license);
          for (let from = 0; from < expected.length; from += count)
            byNumber.push(...(await creator.licenses.list('Licensee', { ...params, from })).results);
          expect(byCursor.map(place)).toEqual(expected);
          expect(byNumber.map(place)).toEqual(expected);
        });
        await fc.assert(paging, { seed: sortField.length, numRuns: 2 });
      }
    }
  });

  test('a page holds 10, and the cursor of one sort is refused by another', async () => {
    const { results, hits, next } = await creator.licenses.list('Licensee', { sortField: 'title' });
    expect([results.length, hits]).toEqual([10, 30]);
    const mixed = creator.licenses.list('Licensee', { sortField: 'description', lastId: next ?? '' });
    expect(await refusedWith(mixed)).toMatch(/^400/);
  });
});
