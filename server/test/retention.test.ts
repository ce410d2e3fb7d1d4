import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../src/platform/clock';
import { lastPosition } from '../src/platform/events/relay';
import { dealIn } from './support/deals';
import { visitor } from './support/people';
import { useServer } from './support/server';

const server = useServer();

test('idempotency keys, finished jobs, links, logins and live signals are pruned in their time, and the record is kept', async () => {
  const { db } = server.services;
  const { creator } = await dealIn(server, 'Prototype');
  await creator.projects.create({ name: 'A game', useCase: 'Games' }, { idempotencyKey: randomUUID() });
  await visitor(server).auth.requestPasswordReset({ email: creator.email });
  await server.settle();
  const [start, listed] = [server.clock.now(), (await creator.events.list()).results];
  const lastSignal = await lastPosition(db);
  const remaining = async (ms: number) => {
    server.advanceClock(start + ms - server.clock.now());
    await server.settle();
    const rows = {
      keys: await db('idempotency_keys'),
      links: await db('mail_tokens'),
      jobs: await db('jobs').where({ kind: 'assets.process' }),
      logins: await db('sessions'),
      signals: await db('feed_entries').where({ type: 'notifications.changed' }).where('position', '<=', lastSignal),
    };
    return Object.entries(rows).flatMap(([name, { length }]) => (length > 0 ? [name] : []));
  };

  expect(await remaining(0)).toEqual(['keys', 'links', 'jobs', 'logins', 'signals']);
  expect(await remaining(DAY - 2 * HOUR)).toEqual(['keys', 'jobs', 'logins', 'signals']);
  expect(await remaining(DAY + HOUR)).toEqual(['jobs', 'logins', 'signals']);
  expect(await remaining(8 * DAY)).toEqual(['logins']);
  expect(await remaining(100 * DAY)).toEqual([]);
  // A mirror catches up from any position.
  expect(listed).not.toEqual([]);
  expect((await creator.events.list()).results).toEqual(expect.arrayContaining(listed));
});
