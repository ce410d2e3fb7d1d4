import { type AccountEventType, verifyWebhook } from '@licet/sdk';
import { Webhook } from 'standardwebhooks';
import { afterEach, describe, expect, it, onTestFinished } from 'vitest';
import { eraseWebhooks } from '../src/features/webhooks/erase';
import { DAY, HOUR, MINUTE } from '../src/platform/clock';
import { transact } from '../src/platform/transaction';
import { publish } from './support/deals';
import { picture } from './support/files';
import { foundStudio, joinStudio, password, type Person, signUp } from './support/people';
import { answerWith, type Received, startReceiver } from './support/receiver';
import { refusedField, refusedWith } from './support/refusals';
import { useServer } from './support/server';

const server = useServer({
  env: { LICET_OUTBOUND_ALLOW: '127.0.0.1' },
  overrides: () => ({ resolve: async (name) => (name === 'inside.test' ? ['127.0.0.2'] : []) }),
});

// A later test's receiver may be given the port that an earlier webhook still points at.
afterEach(async () => {
  for (const { id } of await server.services.db('webhooks')) {
    await transact(server.services, (change) => eraseWebhooks(change, { id }));
  }
});

async function listen(person: Person, respond = answerWith(204), eventTypes: AccountEventType[] = ['project.created']) {
  const receiver = await startReceiver(respond);
  const { webhook, secret } = await person.webhooks.create({ name: 'Rights desk', url: receiver.url, eventTypes });
  const log = async () => (await person.webhooks.listDeliveries(webhook.id)).results;
  return { receiver, id: webhook.id, secret, log };
}

const newProject = (person: Person, name = 'A game') => person.projects.create({ name, useCase: 'Games' });

async function pass(ms: number) {
  await server.settle();
  server.advanceClock(ms);
  await server.settle();
}

/** Whatever the time: the server's clock runs ahead in these tests. */
function isSignedWith(secret: string, { headers, body }: Received) {
  const time = new Date(Number(headers['webhook-timestamp']) * 1000);
  const expected = new Webhook(secret).sign(String(headers['webhook-id']), time, body);
  return String(headers['webhook-signature']).split(' ').includes(expected);
}

describe('a delivery', () => {
  it('passes the reference library and the SDK, and is logged with its answer', async () => {
    const person = await signUp(server);
    await newProject(person, 'From before');
    const { receiver, id, secret, log } = await listen(person, answerWith(200, 'Thanks', { 'x-trace': '7' }));
    const project = await newProject(person, 'Été 夏');
    await publish(server, person);

    expect(receiver.requests).toHaveLength(1);
    const [{ body, headers }] = receiver.requests;
    const event = new Webhook(secret).verify(body, headers as Record<string, string>);
    expect(event).toMatchObject({ id: headers['webhook-id'], subjectId: project.id, data: { name: 'Été 夏' } });
    expect(await verifyWebhook({ body, headers, secret })).toEqual(event);

    expect(await person.webhooks.getDelivery(id, (await log())[0].id)).toMatchObject({
      status: 'Delivered',
      body,
      attempts: [
        {
          requestHeaders: { 'webhook-signature': headers['webhook-signature'] },
          answer: { status: 200, body: 'Thanks', headers: { 'x-trace': '7' }, truncated: false },
        },
      ],
    });
    const { db } = server.services;
    const stored = [await db('webhooks'), await db('events'), await db('idempotency_keys')];
    expect(JSON.stringify([stored, await person.webhooks.get(id), server.logs])).not.toContain(secret.slice(6));
  });

  it('is retried with growing waits for three days, and then fails visibly', async () => {
    server.stopClock();
    const person = await signUp(server);
    const { receiver, id, log } = await listen(person, answerWith(503));
    await newProject(person);
    await server.settle();
    const start = server.clock.now();
    const waits: number[] = [];
    for (let [due] = await log(); due.nextAttemptAt; [due] = await log()) {
      waits.push(Date.parse(due.nextAttemptAt) - server.clock.now());
      await pass(waits.at(-1)!);
    }

    expect(server.clock.now() - start).toBe(3 * DAY);
    expect(waits[0]).toBeLessThanOrEqual(5000);
    expect(waits.slice(0, 8)).toEqual(waits.slice(0, 8).toSorted((a, b) => a - b));
    expect(waits.length).toBeLessThan(20);
    expect(new Set(receiver.requests.map(({ body }) => body)).size).toBe(1);
    expect(await log()).toMatchObject([{ status: 'Failed', attemptCount: waits.length + 1 }]);
    expect((await person.notifications.list()).results).toMatchObject([
      { kind: 'webhook-failed', path: `/settings/webhooks/${id}` },
    ]);
    expect(await person.webhooks.get(id)).toMatchObject({
      hasFailedDeliveries: true,
      failingSince: new Date(start).toISOString(),
    });

    receiver.respond = answerWith(200);
    await person.webhooks.retryFailed(id);
    await server.settle();
    expect(await log()).toMatchObject([{ status: 'Delivered' }]);
    expect(await person.webhooks.get(id)).not.toHaveProperty('failingSince');
  });

  it('to an endpoint that hangs delays no other endpoint and no other job', async () => {
    const [person, other] = [await signUp(server), await signUp(server)];
    // With no time limit to end the wait, anything that queued behind these endpoints would never happen.
    const { outbound } = server.services;
    const { fetch } = outbound;
    outbound.fetch = (request) => fetch({ ...request, timeoutMs: HOUR });
    onTestFinished(() => void (outbound.fetch = fetch));
    server.stopClock();
    const held: (() => void)[] = [];
    const hanging = [];
    for (let n = 0; n < 9; n++) hanging.push(await listen(person, (response) => held.push(() => response.end())));
    await newProject(person);
    for (const { receiver } of hanging) await receiver.hasReceived(1);

    const [sibling, stranger] = [await listen(person), await listen(other, answerWith(204), ['asset.published'])];
    await newProject(person);
    const { path } = await other.files.upload(await picture());
    await other.assets.set({ type: 'Image', title: 'Meanwhile', newMedia: [{ path }], terms: { useCases: ['Games'] } });
    await Promise.all([sibling.receiver.hasReceived(1), stranger.receiver.hasReceived(1)]);

    for (const { receiver } of hanging) receiver.respond = answerWith(204);
    for (const release of held) release();
    await server.settle();
    for (const { log } of hanging)
      expect((await log()).map(({ attemptCount, status }) => [status, attemptCount])).toEqual([
        ['Delivered', 1],
        ['Delivered', 1],
      ]);
  });

  it('is taken over when the process that was sending it has died', async () => {
    const person = await signUp(server);
    const { receiver, id } = await listen(person);
    await server.services
      .db('webhooks')
      .where({ id })
      .update({ sending_until: server.clock.now() + 30_000 });
    await newProject(person);
    await server.settle();
    expect(receiver.requests).toEqual([]);
    await pass(MINUTE);
    expect(receiver.requests).toHaveLength(1);
  });

  it('can be replayed, and is forgotten after 30 days', async () => {
    const person = await signUp(server);
    const { receiver, id, secret, log } = await listen(person, answerWith(500));
    await newProject(person);
    await server.settle();
    receiver.respond = answerWith(200);
    const replayed = await person.webhooks.replayDelivery(id, (await log())[0].id);
    expect(replayed).toMatchObject({
      status: 'Delivered',
      attempts: [{ number: 2 }, { failure: 'The server answered 500.' }],
    });

    await pass(29 * DAY);
    expect(receiver.requests.map(({ body }) => body)).toEqual([replayed.body, replayed.body]);
    expect(isSignedWith(secret, receiver.requests[1])).toBe(true);
    expect(await log()).toHaveLength(1);
    await pass(2 * DAY);
    expect(await log()).toEqual([]);
  });
});

describe('a test event', () => {
  it('is sent once, follows no redirect and keeps only the start of the answer', async () => {
    const person = await signUp(server);
    const { receiver, id } = await listen(person, answerWith(200, `\0${'x'.repeat(100_000)}`));
    const long = await person.webhooks.test(id);
    expect(long).toMatchObject({
      status: 'Delivered',
      eventType: 'webhook.test',
      attempts: [{ answer: { truncated: true } }],
    });
    expect(long.attempts[0].answer?.body).toHaveLength(4096);

    receiver.respond = answerWith(307, '', { location: '/elsewhere' });
    const moved = await person.webhooks.test(id);
    expect(moved).toMatchObject({ status: 'Failed', attempts: [{ failure: expect.stringContaining('not followed') }] });
    await pass(HOUR);
    expect(receiver.requests.map(({ path }) => path)).toEqual(['/hook', '/hook']);
    expect(await person.webhooks.get(id)).toMatchObject({ hasFailedDeliveries: false });
  });
});

describe('a webhook', () => {
  it('refuses bad and private addresses, when it is saved and when its name is looked up', async () => {
    const person = await signUp(server);
    const { receiver, id } = await listen(person);
    const at = `:${receiver.port}/`;
    for (const url of [
      'hooks.test/no-scheme',
      'ftp://hooks.test/',
      'https://user:secret@hooks.test/',
      'https://hooks.test/a\nb',
      `https://hooks.test/${'é'.repeat(1000)}`,
      `http://127.0.0.2${at}`,
      `http://[::ffff:127.0.0.2]${at}`,
    ]) {
      expect(await refusedField(person.webhooks.create({ name: 'Bad', url })), url).toBe('/url');
      expect(await refusedField(person.webhooks.update(id, { url })), url).toBe('/url');
    }
    await person.webhooks.update(id, { url: `http://inside.test${at}` });
    expect((await person.webhooks.test(id)).attempts[0].failure).toContain('inside.test is a private address');

    for (let n = 1; n < 10; n++) await person.webhooks.create({ name: 'More', url: receiver.url });
    expect(await refusedWith(person.webhooks.create({ name: 'More', url: receiver.url }))).toBe('409 limit-reached');
  });

  it('signs with both secrets while they overlap', async () => {
    const person = await signUp(server);
    const { receiver, id, secret: first } = await listen(person);
    const secrets = [first];
    const rotate = async (overlapHours?: number) =>
      secrets.push((await person.webhooks.rotateSecret(id, { overlapHours })).secret);
    async function signers() {
      await person.webhooks.test(id);
      return secrets.map((secret) => isSignedWith(secret, receiver.requests.at(-1)!));
    }

    await rotate();
    expect(await signers()).toEqual([true, true]);
    server.advanceClock(DAY);
    expect(await signers()).toEqual([false, true]);
    await rotate(0);
    expect(await signers()).toEqual([false, false, true]);
  });

  it('holds its deliveries while it is paused, and sends a long backlog once each', async () => {
    const person = await signUp(server);
    const { receiver, id, log } = await listen(person);
    await person.webhooks.update(id, { paused: true });
    for (let n = 0; n < 55; n++) await newProject(person);
    await pass(4 * DAY);
    expect(receiver.requests).toEqual([]);
    expect(await refusedWith(person.webhooks.test(id))).toBe('409 wrong-state');
    expect(await refusedWith(person.webhooks.replayDelivery(id, (await log())[0].id))).toBe('409 wrong-state');

    await person.webhooks.update(id, { paused: false });
    await server.settle();
    expect(receiver.events().toSorted((a, b) => a.position - b.position)).toEqual((await person.events.list()).results);
  });

  it('is listed when the member who chose its address is removed', async () => {
    const founder = await foundStudio(server);
    const admin = await joinStudio(server, founder, 'admin');
    const [theirs, redirected] = [await listen(admin), await listen(founder), await listen(founder)];
    await admin.webhooks.update(redirected.id, { url: theirs.receiver.url });
    const { webhooks } = await founder.organizations.removeMember(founder.accountId, admin.userId);
    expect(webhooks.map(({ id }) => id).sort()).toEqual([theirs.id, redirected.id].sort());
    expect(webhooks).toMatchObject([{ makerHasLeft: true }, { makerHasLeft: true }]);
  });

  it('stops while its account is disabled, and goes with a closed one', async () => {
    const [person, operator] = [await signUp(server), await signUp(server)];
    await server.services.db('users').where({ id: operator.userId }).update({ role: 'operator' });
    const { receiver, id } = await listen(person, answerWith(500));
    await newProject(person);
    await server.settle();
    await operator.operator.disableAccount(person.accountId, { reason: 'Under review' });
    await pass(HOUR);
    expect(receiver.requests).toHaveLength(1);

    await operator.operator.enableAccount(person.accountId);
    await server.settle();
    expect(receiver.requests).toHaveLength(2);

    await person.account.close({ currentPassword: password });
    await pass(DAY);
    expect(receiver.requests).toHaveLength(2);
    expect(await server.services.db('webhooks').where({ id })).toEqual([]);
  });
});
