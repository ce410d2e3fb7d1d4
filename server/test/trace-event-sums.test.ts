import type { TraceEvent } from '@licet/sdk';
import { expect, test } from 'vitest';
import { Random, times } from '../src/demo/artwork/random';
import { storeEvents } from '../src/features/trace-events/store-events';
import { cutRollups } from '../src/features/trace-events/fold-rollups';
import { lockStream } from '../src/features/trace-events/streams';
import { type Dimension, sumEvents, type SumQuery } from '../src/features/trace-events/sum-events';
import { DAY, iso, MINUTE } from '../src/platform/clock';
import { inBatches } from '../src/platform/collections';
import { transact } from '../src/platform/transaction';
import { dealIn, product, publish, requestLicense } from './support/deals';
import { signUp } from './support/people';
import { useServer } from './support/server';

const server = useServer();

/** Over a new year and a leap day. */
const START = Date.parse('2023-12-20T00:00:00Z');
const DAYS = 80;
const DIMENSIONS: Dimension[] = ['project', 'day', 'month', 'asset', 'platform', 'territory'];

function dice(seed: number) {
  const random = new Random(seed);
  const below = (limit: number) => Math.floor(random.between(0, limit));
  const oneOf = <T>(...choices: T[]) => choices[below(choices.length)];
  return {
    below,
    oneOf,
    shuffled: <T>(items: T[]) =>
      items
        .map((item) => ({ item, place: random.between(0, 1) }))
        .sort((a, b) => a.place - b.place)
        .map(({ item }) => item),
    /** Often at the very edge of a day or a month. */
    instant: () => START + oneOf(below(DAYS), below(DAYS), 12, 43, 72) * DAY + oneOf(0, -1, 1, below(DAY), below(DAY)),
  };
}

function plainSum(events: TraceEvent[], query: SumQuery<Dimension>) {
  const sums = new Map<string, Record<string, unknown> & { events: number; quantity: number; amount: number }>();
  for (const event of events) {
    const time = Date.parse(event.occurredAt);
    if (event.type !== query.type || time < query.from || time >= query.to) continue;
    if (query.assetIds && !query.assetIds.some((id) => id === event.assetId)) continue;
    if (query.platform && query.platform !== event.platform) continue;
    const values = {
      project: query.projectIds[0],
      day: Date.parse(event.occurredAt.slice(0, 10)),
      month: Date.parse(event.occurredAt.slice(0, 7)),
      asset: event.assetId,
      platform: event.platform,
      territory: event.territory,
      currency: event.currency,
    };
    const key = Object.fromEntries([...query.by, 'currency' as const].map((name) => [name, values[name] ?? null]));
    const sum = sums.get(JSON.stringify(key)) ?? { ...key, events: 0, quantity: 0, amount: 0 };
    sums.set(JSON.stringify(key), {
      ...sum,
      events: sum.events + 1,
      quantity: sum.quantity + (event.quantity ?? 0),
      amount: sum.amount + (event.amount ?? 0),
    });
  }
  return [...sums.values()];
}

const sorted = (sums: object[]) => sums.map((sum) => JSON.stringify(sum, Object.keys(sum).sort())).sort();

test.each([1, 2, 3])('any order, repetition, batching and voiding sums as the events do (seed %i)', async (seed) => {
  const { below, oneOf, shuffled, instant } = dice(seed);
  const { creator, asset, projectId } = await dealIn(server, 'Prototype');
  const second = await publish(server, await signUp(server));
  await requestLicense(creator, second, projectId);
  const trace = await product(server, creator, projectId);

  const events = times(400).map((n): TraceEvent => ({
    id: `${n >> 2}${['a', 'A', 'a ', 'á'][n % 4]}`,
    occurredAt: iso(instant()),
    assetId: oneOf(asset.id, second.id, undefined),
    platform: oneOf('iOS', 'ios', 'Steam Deck?', "🎮 'x'\\", undefined),
    territory: oneOf('US', 'JP', undefined),
    ...(below(2)
      ? { type: 'usage', quantity: oneOf(0, below(50), 1e9) }
      : { type: 'revenue', amount: oneOf(0, below(9999), -below(999), 1e12 - 1), currency: oneOf('USD', 'JPY') }),
  }));
  const sent = shuffled([...events, ...events.filter(() => below(2)), ...events.filter(() => !below(5))]);

  const cuts: number[] = [];
  const counts = new Map<TraceEvent, boolean>();
  for (const round of inBatches(sent, 60)) {
    const receipts = await Promise.all(
      inBatches(round, 10 + below(50)).map((batch) => trace.report({ events: batch })),
    );
    const fresh = new Set(round.filter((event) => !counts.has(event)));
    expect(receipts.flatMap(({ rejected }) => rejected)).toEqual([]);
    expect(receipts.reduce((sum, { accepted }) => sum + accepted, 0)).toBe(fresh.size);
    for (const event of fresh) counts.set(event, true);

    if (counts.size < 370) {
      const cut = instant();
      cuts.push(cut);
      await transact(server.services, async (change) =>
        cutRollups(change.db, await lockStream(change, { project_id: projectId, environment: 'Launch' }), [cut]),
      );
    }

    const from = oneOf(instant(), oneOf(...cuts) - below(DAY));
    const [occurredFrom, occurredTo] = [iso(from), iso(from + below(4 * DAY))];
    const ids = round.filter(() => !below(10)).map(({ id }) => id);
    const byId = ids.length > 0 && below(2) === 0;
    const taken = events
      .filter((event) => counts.get(event))
      .filter(({ id, occurredAt }) =>
        byId ? ids.includes(id) : occurredFrom <= occurredAt && occurredAt <= occurredTo,
      );
    // A void folds the batches' sums into the rollups, so the last rounds leave some unfolded.
    if (taken.length === 0 || counts.size > 370) continue;
    const selection = byId ? { ids } : { occurredFrom, occurredTo };
    const made = await creator.traceEvents.void({ projectId, environment: 'Launch', selection, reason: 'Wrong' });
    expect(made.totals.events).toBe(taken.length);
    for (const event of taken) counts.set(event, false);
  }

  const counted = events.filter((event) => counts.get(event));
  const unfolded = () => server.services.db('trace_batch_sums').where({ project_id: projectId });
  expect(await unfolded()).not.toEqual([]);
  for (let n = 0; n < 100; n++) {
    if (n === 70) {
      server.advanceClock(MINUTE);
      await server.settle();
      expect(await unfolded()).toEqual([]);
    }
    const from = oneOf(
      instant(),
      oneOf(...cuts),
      oneOf(...cuts) + oneOf(-1, 1),
      START + below(DAYS / 4) * DAY,
      -Infinity,
    );
    const query: SumQuery<Dimension> = {
      projectIds: [projectId],
      environment: 'Launch',
      type: oneOf('usage', 'revenue'),
      from,
      to: oneOf(instant(), oneOf(...cuts), oneOf(...cuts), from + below(2 * DAY), Infinity),
      assetIds: oneOf(undefined, undefined, undefined, [asset.id], [asset.id, second.id], []),
      platform: oneOf(undefined, undefined, undefined, 'iOS'),
      by: DIMENSIONS.filter(() => !below(3)),
    };
    const sums = await sumEvents(server.services.db, query);
    expect(sorted(sums), JSON.stringify(query)).toEqual(sorted(plainSum(counted, query)));
  }
  const { magnitude } = await server.services.db('trace_streams').where({ project_id: projectId }).first();
  expect(magnitude).toBe(counted.reduce((sum, { amount = 0, quantity = 0 }) => sum + Math.abs(amount) + quantity, 0));
});

test('a busy stream folds its own sums, and loses none', async () => {
  const { id: project_id } = await (await signUp(server)).projects.create({ name: 'Busy game', useCase: 'Games' });
  const stream = { project_id, environment: 'Launch' } as const;
  const { db } = server.services;
  const blank = { asset_id: null, amount: null, currency: null, territory: null, url: null };
  for (const batch of times(3)) {
    const events = times(11_000).map((n) => ({ id: `${batch} ${n}`, occurred_at: START, platform: `Device ${n}` }));
    const uses = events.map((event) => ({ ...blank, ...event, type: 'usage' as const, quantity: 2 }));
    await transact(server.services, (change) => storeEvents(change, stream, uses));
  }
  expect(await db('trace_batch_sums').where(stream)).toEqual([]);
  const all = {
    projectIds: [project_id],
    environment: 'Launch',
    type: 'usage',
    from: 0,
    to: Infinity,
    by: [],
  } as const;
  expect(await sumEvents(db, all)).toEqual([{ currency: null, events: 33_000, quantity: 66_000, amount: 0 }]);
});

test("the rollups come to be cut where a license's term starts", async () => {
  const { creator, license, projectId } = await dealIn(server, 'Development');
  const trace = await product(server, creator, projectId);
  const { term_starts_at } = await server.services.db('licenses').where({ id: license.id }).first();
  await trace.report({ events: [{ id: 'one', type: 'usage', occurredAt: iso(term_starts_at - 1) }] });
  server.advanceClock(MINUTE);
  await server.settle();
  const { cuts } = await server.services.db('trace_streams').where({ project_id: projectId }).first();
  expect(JSON.parse(cuts)).toContain(term_starts_at);
});
