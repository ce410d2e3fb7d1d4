import { beforeAll, describe, expect, test } from 'vitest';
import { times } from '../src/demo/artwork/random';
import { sumEvents } from '../src/features/trace-events/sum-events';
import { DAY } from '../src/platform/clock';
import { product } from './support/deals';
import { csvRows } from './support/exports';
import { type Person, signUp } from './support/people';
import { refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';
import { launchedProject } from './support/trace-events';

const server = useServer();

type Filters = Parameters<Person['traceEvents']['list']>[0];

const idsSeenBy = async (person: Person, filters: Filters) =>
  (await person.traceEvents.list({ count: 100, ...filters })).results.map(({ id }) => id).sort();

async function bareProduct(creator: Person) {
  const { id: projectId } = await creator.projects.create({ name: 'Bare project', useCase: 'Games' });
  const occurredAt = '2024-05-06T07:08:09.000Z';
  const sale = (id: string, amount: number) => ({ id, type: 'revenue', occurredAt, amount, currency: 'USD' }) as const;
  return { projectId, sale, ...(await product(server, creator, projectId)) };
}

describe('storing', () => {
  test('ids that differ by case, an accent or a trailing space are different events', async () => {
    const creator = await signUp(server);
    const { projectId, report, sale } = await bareProduct(creator);
    const ids = ['a', 'A', 'á', 'a ', 'a  ', ' a', ' ', '🐉', '🦊', "?'\\"];
    for (const id of ids) expect((await report({ events: [sale(id, 1)] })).accepted).toBe(1);
    expect((await report({ events: ids.map((id) => sale(id, 1)) })).duplicates).toBe(ids.length);
    expect(await idsSeenBy(creator, { projectId, eventId: 'a ' })).toEqual(['a ']);
  });

  test('an id is taken whatever its time, and only in its own environment', async () => {
    const creator = await signUp(server);
    const { projectId, report, sale } = await bareProduct(creator);
    await report({ events: [sale('one', 1)] });
    const moved = { ...sale('one', 1), occurredAt: '2024-05-07T00:00:00Z' };
    const sameMoment = { ...sale('one', 1), occurredAt: '2024-05-06T09:08:09+02:00', currency: 'usd' };
    expect(await report({ events: [sale('two', 2), moved, sameMoment, sale('two', 3)] })).toMatchObject({
      accepted: 1,
      duplicates: 1,
      rejected: [
        { id: 'one', code: 'id-conflict' },
        { id: 'two', code: 'id-conflict' },
      ],
    });
    expect((await (await product(server, creator, projectId, 'Build')).report({ events: [moved] })).accepted).toBe(1);
  });

  test('of simultaneous batches that disagree on their ids, one wins each id and the sums follow it', async () => {
    const creator = await signUp(server);
    const { projectId, report, sale } = await bareProduct(creator);
    const amounts = [1, 100, 10_000];
    const batchOf = (amount: number) => [...times(20).map((n) => sale(`${n}`, amount)), sale(`own ${amount}`, 0)];
    const receipts = await Promise.all(amounts.map((amount) => report({ events: batchOf(amount) })));

    expect(receipts.map(({ accepted }) => accepted).sort()).toEqual([1, 1, 21]);
    expect(receipts.flatMap(({ rejected }) => rejected.map(({ code }) => code))).toEqual(Array(40).fill('id-conflict'));
    const winner = amounts[receipts.findIndex(({ accepted }) => accepted === 21)];
    const query = { environment: 'Launch', type: 'revenue', by: [] } as const;
    const sums = await sumEvents(server.services.db, { ...query, projectIds: [projectId], from: 0, to: Infinity });
    expect(sums).toMatchObject([{ events: 23, amount: 20 * winner }]);
  });

  test('a batch whose transaction fails is not acknowledged, leaves nothing, and counts when sent again', async () => {
    const creator = await signUp(server);
    const { projectId, report, sale } = await bareProduct(creator);
    const { db } = server.services;
    // The batch's sums are written after its events, and will find their place taken.
    const obstacle = { project_id: projectId, environment: 'Launch', type: 'revenue', revision: 1 } as const;
    await db('trace_batch_sums').insert({ ...obstacle, first_day: 0, last_day: 0, sums: '[]' });
    const events = [sale('one', 1), sale('two', 2)];
    await expect(report({ events })).rejects.toMatchObject({ status: 500 });
    expect(server.takeErrors()).not.toEqual([]);
    expect(await idsSeenBy(creator, { projectId })).toEqual([]);

    await db('trace_batch_sums').where(obstacle).delete();
    expect(await report({ events })).toEqual({ accepted: 2, duplicates: 0, rejected: [] });
  });

  test('an amount or a total that could lose precision is refused', async () => {
    const creator = await signUp(server);
    const [first, second] = [await bareProduct(creator), await bareProduct(creator)];
    const { projectId, report, sale } = first;
    const large = 999_999_999_999;
    const fill = async (stream: typeof first, batch: number) =>
      stream.report({ events: times(1000).map((n) => sale(`${batch}-${n}`, large)) });
    const total = (...projectIds: string[]) =>
      sumEvents(server.services.db, {
        projectIds,
        environment: 'Launch',
        type: 'revenue',
        from: 0,
        to: Infinity,
        by: [],
      });

    const { rejected } = await report({ events: [sale('over', 1e12 + 1), sale('under', -(2 ** 60))] });
    expect(rejected.map(({ code }) => code)).toEqual(['amount-too-large', 'amount-too-large']);
    for (const batch of times(9)) await fill(first, batch);
    const last = await fill(first, 9);
    expect([last.accepted, last.rejected[0].code]).toEqual([7, 'total-too-large']);
    expect(BigInt((await total(projectId))[0].amount)).toBe(9007n * BigInt(large));

    await second.report({ events: [sale('one', large)] });
    await expect(total(projectId, second.projectId)).rejects.toMatchObject({ code: 'limit-reached' });
    await creator.traceEvents.void({
      projectId,
      environment: 'Launch',
      selection: { ids: ['0-0'] },
      reason: 'Typo',
    });
    expect((await report({ events: [sale('fits again', large)] })).accepted).toBe(1);
  });
});

describe('listing', () => {
  let game: Awaited<ReturnType<typeof launchedProject>>;

  beforeAll(async () => {
    game = await launchedProject(server);
    const { trace, sale, use, at, asset, rivalAsset, creator, projectId } = game;
    const ofRival = { assetId: rivalAsset.id, url: 'https://example.com/rival-picture' };
    await trace.report({
      events: [
        use('own use', asset.id, { platform: 'iOS', territory: 'JP' }),
        use('early use', asset.id, { occurredAt: at(-2 * DAY) }),
        use('rival use', rivalAsset.id),
        sale('=sale', 1250),
        sale('early sale', 300, { occurredAt: at(-2 * DAY), currency: 'JPY' }),
        sale(`sale of ${rivalAsset.id}`, -5, ofRival),
      ],
    });
    const build = await product(server, creator, projectId, 'Build');
    await build.report({ events: [use('test use', asset.id), sale('test sale', 1)] });
  });

  test('a licensor sees what names its asset or bills under its license, and nothing else', async () => {
    const { owner, creator, projectId, license, rivalLicense } = game;
    expect(await owner.traceEvents.list({ projectId })).toMatchObject({ hits: 4, allowedActions: [] });
    expect(await idsSeenBy(owner, { projectId })).toEqual(['=sale', 'early use', 'own use', 'sale of …']);
    expect(await idsSeenBy(owner, { projectId, environment: 'Build' })).toEqual(['test use']);
    expect(await idsSeenBy(owner, { licenseId: license.id, billed: true })).toEqual(['=sale', 'sale of …']);
    expect(await refusedWith(owner.traceEvents.list({ licenseId: rivalLicense.id }))).toBe('404 not-found');
    expect(await creator.traceEvents.list({ projectId })).toMatchObject({ hits: 6, allowedActions: ['void'] });
    expect(await idsSeenBy(creator, { licenseId: license.id })).toHaveLength(4);
  });

  test("no page, cursor, filter or file tells a licensor of another's asset", async () => {
    const { owner, projectId, rivalAsset } = game;
    const pages = [await owner.traceEvents.list({ projectId, count: 1 })];
    for (let next = pages[0].next; next; next = pages.at(-1)?.next ?? null)
      pages.push(await owner.traceEvents.list({ projectId, count: 1, lastId: next }));
    const cursors = pages.map(({ next }) => Buffer.from(next ?? '', 'base64url').toString());
    const told = JSON.stringify([pages, cursors, await csvRows(owner.traceEvents.getCsvLink({ projectId }))]);

    expect(pages).toHaveLength(4);
    expect(told).not.toContain(rivalAsset.id);
    expect(told).not.toMatch(/rival.picture/i);
    expect(await idsSeenBy(owner, { projectId, assetId: rivalAsset.id })).toEqual([]);
    expect(await idsSeenBy(owner, { projectId, eventId: `sale of ${rivalAsset.id}` })).toEqual([]);
  });

  test('each filter narrows the list, and a wrong one is named', async () => {
    const { creator, projectId, asset, at } = game;
    const seen = (filters: Filters) => idsSeenBy(creator, { projectId, ...filters });
    expect(await seen({ type: 'usage', assetId: asset.id })).toEqual(['early use', 'own use']);
    expect(await seen({ currency: 'jpy' })).toEqual(['early sale']);
    expect(await seen({ platform: 'iOS', territory: 'jpn' })).toEqual(['own use']);
    expect(await seen({ occurredTo: at(-2 * DAY).slice(0, 10) })).toEqual(['early sale', 'early use']);
    expect(await seen({ occurredFrom: at(), occurredTo: at() })).toHaveLength(4);
    expect(await refusedField(seen({ occurredFrom: '2027-02-30' }))).toBe('/occurredFrom');
    expect(await refusedField(seen({ territory: 'XX' }))).toBe('/territory');
    expect(await refusedField(seen({ billed: true }))).toBe('/billed');
    expect(await refusedField(seen({ lastId: 'made up' }))).toBe('/lastId');
    expect(await refusedField(creator.traceEvents.list({}))).toBe('/projectId');
  });

  test('the file has amounts as decimals, formulas as text, and the flags', async () => {
    const { creator, projectId, asset } = game;
    expect(await csvRows(creator.traceEvents.getCsvLink({ projectId }))).toMatchObject([
      { ID: 'early sale', Amount: '300', Currency: 'JPY' },
      { ID: 'early use', Asset: asset.title, Quantity: '1', 'Outside the license': 'license-not-active' },
      { ID: "'=sale", Amount: '12.5' },
      { ID: 'own use', 'Outside the license': '' },
      { ID: 'rival use', Asset: 'Rival picture' },
      { Amount: '-0.05', URL: 'https://example.com/rival-picture' },
    ]);
  });

  test('a long file holds each event once, though all share one moment', async () => {
    const { projectId, report, sale } = await bareProduct(game.creator);
    for (const batch of times(3)) await report({ events: times(700).map((n) => sale(`${n}-${batch}`, 1)) });
    const ids = (await csvRows(game.creator.traceEvents.getCsvLink({ projectId }))).map(({ ID }) => ID);
    expect([ids.length, new Set(ids).size]).toEqual([2100, 2100]);
  });
});
