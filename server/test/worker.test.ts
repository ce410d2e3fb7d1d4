import { beforeAll, describe, expect, test } from 'vitest';
import { jobs } from '../src/jobs';
import { HOUR, MINUTE } from '../src/platform/clock';
import { recordEvent } from '../src/platform/events/log';
import type { Subscriber } from '../src/platform/events/relay';
import { enqueueJob, type Job } from '../src/platform/jobs/job';
import { claimAlone, claimJob } from '../src/platform/jobs/runner';
import { createWorker } from '../src/platform/jobs/worker';
import { transact } from '../src/platform/transaction';
import { useServer } from './support/server';

const server = useServer();
beforeAll(async () => {
  await server.worker.stop();
  // The first retry is due in under a second.
  server.stopClock();
});

const workerWith = (job: Job<'assets.process'>, subscribers: Subscriber[] = []) =>
  createWorker(server.services, { ...jobs, 'assets.process': job }, subscribers);
const enqueue = (assetId: string, mergeKey?: string) =>
  transact(server.services, (change) => enqueueJob(change, 'assets.process', { assetId }, { mergeKey }));
const rowsOf = (assetId: string) => server.services.db('jobs').where({ payload: JSON.stringify({ assetId }) });
const announcement = (name: string) =>
  ({ type: 'project.created', subjectId: name, audience: [], data: { name, description: '' } }) as const;

describe('jobs', () => {
  test('a job and an event are rolled back with their change', async () => {
    const failing = transact(server.services, async (change) => {
      await enqueueJob(change, 'assets.process', { assetId: 'undone' });
      await recordEvent(change, announcement('undone'));
      throw new Error('Refused');
    });
    await expect(failing).rejects.toThrow('Refused');
    expect([await rowsOf('undone'), await server.services.db('events').where({ subject_id: 'undone' })]).toEqual([
      [],
      [],
    ]);
  });

  test('two workers run each job once, and jobs with one merge key become one', async () => {
    const ran: string[] = [];
    const job = { concurrency: 3, run: async (_: unknown, { assetId }: { assetId: string }) => void ran.push(assetId) };
    const ids = Array.from({ length: 20 }, (_, index) => `shared-${index}`);
    for (const id of [...ids, ...ids]) await enqueue(id, id);

    const workers = [await workerWith(job), await workerWith(job)];
    await Promise.all(workers.map((worker) => worker.drain()));
    expect(ran.sort()).toEqual(ids.sort());
  });

  test('a failing job is retried later, and ends visibly failed', async () => {
    const givenUp: unknown[] = [];
    const worker = await workerWith({
      maxAttempts: 3,
      run: () => Promise.reject(new Error('The disk is full')),
      giveUp: async (_, payload) => void givenUp.push(payload),
    });
    await enqueue('doomed');
    for (const attempts of [1, 2, 3]) {
      await worker.drain();
      expect(await rowsOf('doomed')).toMatchObject([
        { attempts, status: attempts < 3 ? 'waiting' : 'failed', outcome: 'The disk is full' },
      ]);
      server.advanceClock(MINUTE);
    }
    expect(givenUp).toEqual([{ assetId: 'doomed' }]);
    expect(server.takeErrors()).toMatchObject([{ msg: 'A job failed for good' }]);
  });

  test("a job that the database refuses keeps the cause, and not the statement's values", async () => {
    const row = { name: 'twice', value: 'private '.repeat(20) };
    const worker = await workerWith({
      maxAttempts: 1,
      run: async ({ db }) => void (await db('options').insert([row, row])),
    });
    await enqueue('refused');
    await worker.drain();
    const [{ outcome }] = await rowsOf('refused');
    expect(outcome).toMatch(/^(UNIQUE constraint failed|Duplicate entry)/);
    expect(outcome).not.toContain('private');
    expect(server.takeErrors()).toMatchObject([{ msg: 'A job failed for good' }]);
  });

  test('a job whose last transaction fails is not done, and keeps none of its writes', async () => {
    let isBroken = true;
    const worker = await workerWith({
      run: (services, _, markDone) =>
        transact(services, async (change) => {
          await recordEvent(change, announcement('concluded'));
          await markDone?.(change);
          if (isBroken) throw new Error('Not now');
        }),
    });
    const events = () => server.services.db('events').where({ subject_id: 'concluded' });
    await enqueue('concluding');
    await worker.drain();
    expect([await rowsOf('concluding'), await events()]).toMatchObject([[{ status: 'waiting' }], []]);

    isBroken = false;
    server.advanceClock(MINUTE);
    await worker.drain();
    expect([await rowsOf('concluding'), await events()]).toMatchObject([[{ status: 'done' }], [{}]]);
  });

  test('waiting for something that is away uses up no attempt', async () => {
    let isAway = true;
    const worker = await workerWith({
      maxAttempts: 1,
      run: async () => (isAway ? { postponeMs: MINUTE, reason: 'Away' } : undefined),
    });
    await enqueue('patient');
    for (let round = 0; round < 3; round++) {
      await worker.drain();
      server.advanceClock(MINUTE);
    }
    isAway = false;
    await worker.drain();
    expect(await rowsOf('patient')).toMatchObject([{ status: 'done', attempts: 1 }]);
  });

  test("a dead process's job is retaken within a minute", async () => {
    const worker = await workerWith({ run: async () => undefined });
    await enqueue('orphan');
    await claimJob(server.services, (await rowsOf('orphan'))[0]);
    await worker.drain();
    expect(await rowsOf('orphan')).toMatchObject([{ status: 'waiting', attempts: 1 }]);

    server.advanceClock(MINUTE);
    await worker.drain();
    expect(await rowsOf('orphan')).toMatchObject([{ status: 'done', attempts: 2 }]);
  });

  test('a schedule runs once for each interval, however many workers there are', async () => {
    const sweeps = async () => (await server.services.db('jobs').where({ kind: 'files.sweep' })).length;
    const workers = [await workerWith(jobs['assets.process']), await workerWith(jobs['assets.process'])];
    const before = await sweeps();
    server.advanceClock(HOUR);
    await Promise.all(workers.map((worker) => worker.drain()));
    expect(await sweeps()).toBe(before + 1);
  });

  test("the chain sender runs in one worker at a time, and passes on when a dead one's claim runs out", async () => {
    let runs = 0;
    const sender = { ...jobs['ledger.anchor'], everyMs: 1000 * HOUR, run: async () => void runs++ };
    const worker = await createWorker(server.services, { ...jobs, 'ledger.anchor': sender }, []);
    await worker.drain();
    runs = 0;
    for (const mergeKey of ['one', 'other'])
      await transact(server.services, (change) => enqueueJob(change, 'ledger.anchor', {}, { mergeKey }));
    const due = await server.services.db('jobs').where({ kind: 'ledger.anchor', status: 'waiting' });

    const claims = await Promise.all(due.map((row) => claimAlone(server.services, row)));
    expect(claims.filter(Boolean)).toHaveLength(1);
    await worker.drain();
    expect(runs).toBe(0);

    server.advanceClock(MINUTE);
    await worker.drain();
    expect(runs).toBeGreaterThanOrEqual(2);
  });
});

describe('the event log', () => {
  function reader(name: string, failures = 0) {
    const seen: string[] = [];
    const subscriber: Subscriber = {
      name,
      async handle(_, events) {
        if (failures-- > 0) throw new Error('Not now');
        seen.push(...events.map(({ subjectId }) => subjectId).filter((id) => id.startsWith(name)));
      },
    };
    return { seen, subscriber };
  }

  test('a reader that fails gets the same events again, and each once', async () => {
    const { seen, subscriber } = reader('flaky', 1);
    const worker = await workerWith(jobs['assets.process'], [subscriber]);
    for (const name of ['flaky-1', 'flaky-2'])
      await transact(server.services, (change) => recordEvent(change, announcement(name)));
    await worker.drain();
    await worker.drain();
    expect(seen).toEqual(['flaky-1', 'flaky-2']);
    expect(server.takeErrors()).toHaveLength(1);
  });

  test('a reader that fails holds up no other, and none of them writes anything twice', async () => {
    const { db } = server.services;
    const writer = (name: string, isBroken = () => false): Subscriber => ({
      name,
      async handle(change, events) {
        for (const { subjectId } of events.filter((event) => event.subjectId === 'shared'))
          await change.db('cursors').insert({ name: `${name} saw ${subjectId}`, position: 0 });
        if (isBroken()) throw new Error('Not now');
      },
    });
    const written = () => db('cursors').where('name', 'like', '% saw shared').orderBy('name').pluck('name');
    let isBroken = false;
    const readers = [writer('first'), writer('second', () => isBroken), writer('third')];
    const worker = await workerWith(jobs['assets.process'], readers);
    await worker.drain();

    isBroken = true;
    await transact(server.services, (change) => recordEvent(change, announcement('shared')));
    await worker.drain();
    expect(await written()).toEqual(['first saw shared', 'third saw shared']);
    expect(server.takeErrors()).not.toEqual([]);

    isBroken = false;
    await worker.drain();
    expect(await written()).toEqual(['first saw shared', 'second saw shared', 'third saw shared']);
  });

  test('an event that commits after a later one is still read', async () => {
    const { db } = server.services;
    const { seen, subscriber } = reader('order');
    const worker = await workerWith(jobs['assets.process'], [subscriber]);
    await transact(server.services, (change) => recordEvent(change, announcement('order-first')));

    // A gap in the sequence that fills later is what an open transaction looks like from outside.
    const [first] = await db('events').where({ subject_id: 'order-first' });
    for (const [subject_id, ahead] of [
      ['order-quick', 2],
      ['order-slow', 1],
    ] as const) {
      await db('events').insert({
        ...first,
        id: subject_id,
        subject_id,
        position: null,
        sequence: first.sequence + ahead,
      });
      await worker.drain();
    }
    expect(seen).toEqual(['order-first', 'order-quick', 'order-slow']);
  });
});
