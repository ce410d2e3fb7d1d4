import { randomUUID } from 'node:crypto';
import { beforeAll, expect, it, vi } from 'vitest';
import { HOUR, MINUTE, SECOND } from '../src/platform/clock';
import { sha256 } from '../src/platform/ids';
import { dealIn } from './support/deals';
import { pdf, picture } from './support/files';
import { password, type Person, signUp } from './support/people';
import { send } from './support/requests';
import { useServer } from './support/server';

const server = useServer();
let creator: Person;
beforeAll(async () => {
  creator = await signUp(server);
});

const create = (key: string, name = key, who = creator) =>
  who.projects.create({ name, useCase: 'Games' }, { idempotencyKey: key });
const countNamed = async (name: string) => (await server.services.db('projects').where({ name })).length;

it('answers a repeat as it did the first time and says so, after a restart too', async () => {
  const key = randomUUID();
  const first = await create(key);
  await server.restart();
  const repeat = await send(server, creator, '/project', {
    headers: { 'content-type': 'application/json', 'idempotency-key': key },
    body: JSON.stringify({ name: key, useCase: 'Games' }),
  });
  expect([repeat.headers.get('idempotent-replayed'), await repeat.json()]).toEqual(['true', first]);
  expect(await countNamed(key)).toBe(1);
});

it('answers a repeated save of an asset with the same asset', async () => {
  const { path } = await creator.files.upload(await picture());
  const input = { type: 'Image' as const, title: 'Saved once', newMedia: [{ path }], terms: { useCases: ['Games'] } };
  const save = () => creator.assets.set(input, { idempotencyKey: 'save' });
  expect(await save()).toEqual(await save());
  expect(await server.services.db('assets').where({ title: input.title })).toHaveLength(1);
});

it('replays a step that would otherwise be a conflict', async () => {
  const { owner, creator: licensee, license } = await dealIn(server, 'Prototype');
  await licensee.projects.addLink(license.projectId, { type: 'Prototype', url: 'example.com' });
  const approve = (idempotencyKey: string) =>
    owner.licenses.review(license.id, { phase: 'Prototype', outcome: 'Approved' }, { idempotencyKey });
  expect(await approve('first')).toEqual(await approve('first'));
  await expect(approve('second')).rejects.toMatchObject({ status: 409 });
});

it('refuses a key that was used for another body or operation', async () => {
  const key = randomUUID();
  const { id } = await create(key);
  const reused = { status: 409, code: 'idempotency-key-reused' };
  await expect(create(key, 'Another name')).rejects.toMatchObject(reused);
  await expect(creator.projects.update(id, { name: key }, { idempotencyKey: key })).rejects.toMatchObject(reused);
});

it('keeps the keys of callers apart', async () => {
  const key = randomUUID();
  expect((await create(key, key, await signUp(server))).id).not.toBe((await create(key)).id);
});

it('frees the key of a request that failed', async () => {
  const key = randomUUID();
  const failing = () => creator.projects.create({ name: key, useCase: 'Knitting' }, { idempotencyKey: key });
  for (const outcome of await Promise.allSettled(Array.from({ length: 12 }, failing))) {
    expect(outcome).toMatchObject({
      reason: { code: expect.stringMatching(/^(invalid-request|request-in-progress)$/) },
    });
  }
  expect(await create(key)).toMatchObject({ name: key });
});

it('carries out concurrent repeats once', async () => {
  const key = randomUUID();
  const outcomes = await Promise.allSettled(Array.from({ length: 12 }, () => create(key)));
  const project = await create(key);
  for (const outcome of outcomes) {
    if (outcome.status === 'fulfilled') expect(outcome.value).toEqual(project);
    else expect(outcome.reason).toMatchObject({ code: 'request-in-progress', retryAfterMs: 1000 });
  }
  expect(await countNamed(key)).toBe(1);
});

it('takes over the key of a process that died, but not of a request that is only slow', async () => {
  const { storage, db } = server.services;
  const { license, creator: licensee, owner } = await dealIn(server, 'Contract');
  const contract = { name: 'Agreement', path: (await licensee.files.upload(pdf())).path };
  const file = () => licensee.licenses.addContract(license.id, contract, { idempotencyKey: 'slow' });
  let resume = (): void => undefined;
  const paused = new Promise<void>((resolve) => (resume = resolve));
  const read = storage.read.bind(storage);
  const slow = vi.spyOn(storage, 'read').mockImplementationOnce((...range) => paused.then(() => read(...range)));
  vi.useFakeTimers({ toFake: ['setInterval'] });
  const first = file().catch((error: unknown) => error);
  await expect.poll(() => slow.mock.calls).toHaveLength(1);

  server.advanceClock(10 * SECOND);
  const renewedAfter = server.clock.now();
  vi.advanceTimersByTime(2 * SECOND);
  vi.useRealTimers();
  await expect.poll(() => db('idempotency_keys').where('claimed_at', '>=', renewedAfter)).toHaveLength(1);
  await expect(file()).rejects.toMatchObject({ code: 'request-in-progress' });

  // With its timer gone, the first renews its claim no more.
  server.advanceClock(10 * SECOND);
  const filed = await file();
  resume();
  expect(await first).toMatchObject({ status: 409 });
  expect((await owner.licenses.get(license.id)).contracts).toMatchObject([{ id: filed.id }]);
  expect(await file()).toEqual(filed);
});

it('does not repeat a change whose answer was lost in a crash', async () => {
  const key = randomUUID();
  await create(key);
  await server.services.db('idempotency_keys').update({ sealed_response: null });
  await expect(create(key)).rejects.toMatchObject({ code: 'request-in-progress' });
  server.advanceClock(2 * MINUTE);
  await expect(create(key)).rejects.toMatchObject({ code: 'already-exists' });
  expect(await countNamed(key)).toBe(1);
});

it('answers a read that is a POST afresh, and keeps nothing of it', async () => {
  const { license, owner } = await dealIn(server, 'Development');
  const preview = (revenue: number) =>
    owner.amendments.preview(license.id, { terms: { revenue } }, { idempotencyKey: 'preview' });
  expect([(await preview(20)).after.terms.revenue, (await preview(30)).after.terms.revenue]).toEqual([20, 30]);
});

it('replays a secret without storing it readably', async () => {
  const { id: projectId } = await create(randomUUID());
  const generate = () => creator.traceKeys.create({ projectId, environment: 'Launch' }, { idempotencyKey: projectId });
  const { credentials } = await generate();
  expect((await generate()).credentials).toEqual(credentials);
  expect(JSON.stringify(await server.services.db('idempotency_keys'))).not.toContain(credentials.clientSecret);
});

it('remembers a key for a day', async () => {
  const key = randomUUID();
  const { id } = await create(key);
  const repeatAfter = async (hours: number) => {
    server.advanceClock(hours * HOUR);
    await server.settle();
    return (await create(key)).id;
  };
  expect(await repeatAfter(23)).toBe(id);
  expect(await repeatAfter(2)).not.toBe(id);
});

it('keeps no plain hash of a request, against which its password could be guessed', async () => {
  const body = { currentPassword: password };
  await creator.twoStep.setUp(body, { idempotencyKey: randomUUID() });
  const guess = sha256(JSON.stringify(['setUpTwoStep', [{ path: {}, query: {}, body }, null, null]]));
  expect(await server.services.db('idempotency_keys').pluck('fingerprint')).not.toContain(guess);
});
