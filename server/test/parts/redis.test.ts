import { pino } from 'pino';
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { freePort } from '../../../scripts/lib/free-port.mjs';
import { openRedis, type SharedRedis } from '../../src/adapters/redis/redis';
import { jobs } from '../../src/jobs';
import { SECOND } from '../../src/platform/clock';
import { watchFeed } from '../../src/platform/events/feed-watcher';
import { newId } from '../../src/platform/ids';
import { enqueueJob } from '../../src/platform/jobs/job';
import { createWorker } from '../../src/platform/jobs/worker';
import { transact } from '../../src/platform/transaction';
import { signUp } from '../support/people';
import { type PrivateRedis, startRedis } from '../support/redis';
import { createTestServer } from '../support/server';

const server = createTestServer();
const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 60_000 });
let redis: PrivateRedis;

beforeAll(async () => {
  redis = await startRedis();
  await server.start(redis.env);
  await server.settle();
  await server.worker.stop();
  // No job grows old by itself now, so only the queue can start one while Redis is up.
  server.stopClock();
});
afterEach(() => expect(server.takeErrors()).toEqual([]));
afterAll(async () => {
  await server.destroy();
  await redis.remove();
});

/** Another process's connections. */
async function connect(url = redis.env.REDIS_URL) {
  const logs: string[] = [];
  const shared = await openRedis(url, pino({}, { write: (line) => void logs.push(JSON.parse(line).msg) }));
  onTestFinished(() => shared.close());
  return { ...shared, logs };
}

async function startTwoWorkers() {
  const ran: string[] = [];
  const job = { run: async (_: unknown, { assetId }: { assetId: string }) => void ran.push(assetId) };
  const links = [await connect(), await connect()];
  for (const link of links) {
    const worker = await createWorker({ ...server.services, redis: link }, { ...jobs, 'assets.process': job }, []);
    worker.start();
    onTestFinished(() => worker.stop());
  }

  const asked: string[] = [];
  return {
    links,
    ran,
    enqueue: (count: number) =>
      transact(server.services, async (change) => {
        for (const assetId of Array.from({ length: count }, newId)) {
          asked.push(assetId);
          await enqueueJob(change, 'assets.process', { assetId });
        }
      }),
    expectEachRanOnce: () => eventually(() => expect(ran.toSorted()).toEqual(asked.toSorted())),
  };
}

const waitsOf = async (rate: Parameters<SharedRedis['limiter']['take']>[0], links: SharedRedis[]) => {
  const key = `${newId()}@example.test`;
  const mustWait = [];
  for (const { limiter } of links) mustWait.push((await limiter.take(rate, key)) > 0);
  return mustWait;
};
const twice = { name: 'twice', attempts: 2, perSeconds: 600 };

it('hands each job to one worker through BullMQ, and keeps its outcome on its row', async () => {
  const { enqueue, expectEachRanOnce } = await startTwoWorkers();
  await enqueue(20);
  await expectEachRanOnce();
  const rows = () => server.services.db('jobs').where({ kind: 'assets.process' }).distinct('status', 'attempts');
  await eventually(async () => expect(await rows()).toEqual([{ status: 'done', attempts: 1 }]));
});

it('loses no job when Redis is emptied with them in it', async () => {
  const { enqueue, expectEachRanOnce, ran } = await startTwoWorkers();
  // This is how BullMQ marks a queue as paused, so the offers pile up.
  await redis.command('HSET', 'licet:jobs:meta', 'paused', '1');
  await enqueue(5);
  await eventually(async () => expect(await redis.command('KEYS', 'licet:jobs:*@*')).toHaveLength(5));
  expect(ran).toEqual([]);
  await redis.command('FLUSHALL');
  await expectEachRanOnce();
});

it('takes a job from the outbox when the queue does not deliver it', async () => {
  const { enqueue, expectEachRanOnce } = await startTwoWorkers();
  await redis.command('HSET', 'licet:jobs:meta', 'paused', '1');
  onTestFinished(async () => void (await redis.command('FLUSHALL')));
  await enqueue(5);
  server.advanceClock(SECOND);
  await expectEachRanOnce();
});

it('counts attempts among processes, gives them back, and keeps no address', async () => {
  const [one, other] = [await connect(), await connect()];
  expect(await waitsOf(twice, [one, other, one, other])).toEqual([false, false, true, true]);

  for (const { limiter } of [one, other, one]) {
    expect(await limiter.take(twice, 'returned')).toBe(0);
    await other.limiter.giveBack(twice, 'returned');
  }
  expect(String(await redis.command('KEYS', 'licet:rate:*'))).toMatch(/^(licet:rate:twice:[\w-]{43},?){2}$/);
});

it("wakes another process's live streams without its poll", async () => {
  const person = await signUp(server);
  const watcher = watchFeed(server.services.db, server.services.log, (await connect()).feedSignal);
  onTestFinished(() => watcher.close());
  const notify = vi.fn();
  vi.useFakeTimers({ toFake: ['setInterval'] });
  watcher.follow({ userId: person.userId, accountIds: [person.accountId], notify });
  vi.useRealTimers();

  await eventually(async () => expect(await redis.command('PUBSUB', 'NUMSUB', 'licet:0:feed')).toContain(2));
  await person.projects.create({ name: 'Test project', useCase: 'Games' });
  await server.settle();
  await eventually(() => expect(notify).toHaveBeenCalled());
});

it.each(['stopped', 'silent'])('carries on while Redis is %s, says so once, and returns to it', async (outage) => {
  const { links, enqueue, expectEachRanOnce } = await startTwoWorkers();
  const [one, other] = links;
  if (outage === 'stopped') await redis.stop();
  else redis.freeze(true);

  expect(await waitsOf(twice, [one, other, one, other, one])).toEqual([false, false, false, false, true]);
  await expect(one.check()).rejects.toThrow('correct REDIS_URL');
  await enqueue(5);
  await expectEachRanOnce();

  if (outage === 'stopped') await redis.start();
  else redis.freeze(false);
  await eventually(() => Promise.all(links.map((link) => link.check())));
  expect(await waitsOf(twice, [one, other, one])).toEqual([false, false, true]);
  await enqueue(5);
  await expectEachRanOnce();
  await eventually(async () => expect(await redis.command('PUBSUB', 'NUMSUB', 'licet:0:feed')).toContain(3));
  expect(one.logs).toEqual([expect.stringContaining('Redis is away'), 'Redis is back']);
});

it('carries on while Redis is full', async () => {
  const { links, enqueue, expectEachRanOnce } = await startTwoWorkers();
  const [one, other] = links;
  await redis.command('CONFIG', 'SET', 'maxmemory', '1');
  onTestFinished(async () => void (await redis.command('CONFIG', 'SET', 'maxmemory', '0')));

  expect(await waitsOf(twice, [one, other, one, other, one])).toEqual([false, false, false, false, true]);
  await enqueue(5);
  await eventually(() => expect([...one.logs, ...other.logs]).toContain('Redis refused a command'));
  server.advanceClock(SECOND);
  await expectEachRanOnce();
  expect(one.logs.length).toBeLessThan(3);
});

it('starts without Redis, and names what is wrong but not the password', async () => {
  const absent = await connect(`redis://:hunter2@127.0.0.1:${await freePort()}/3`);
  await expect(absent.check()).rejects.toThrow(/^Redis at 127.0.0.1:\d+\/3 does not answer \(connect ECONNREFUSED/);
  const mistyped = await connect(redis.env.REDIS_URL.replace('@', 'x@'));
  await expect(mistyped.check()).rejects.toThrow('WRONGPASS');
});
