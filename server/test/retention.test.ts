import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { DAY, HOUR } from '../src/platform/clock';
import { dealIn } from './support/deals';
import { visitor } from './support/people';
import { useServer } from './support/server';

const server = useServer();

test('idempotency keys, finished jobs, links and logins are pruned in their time, and the record is kept', async () => {
  const { db } = server.services;
  const { creator } = await dealIn(server, 'Prototype');
  await creator.projects.create({ name: 'A game', useCase: 'Games' }, { idempotencyKey: randomUUID() });
  await visitor(server).auth.requestPasswordReset({ email: creator.email });
  await server.settle();
  const [start, feed] = [server.clock.now(), await db('feed_entries')];
  const remaining = async (ms: number) => {
    server.advanceClock(start + ms - server.clock.now());
    await server.settle();
    const rows = {
      keys: await db('idempotency_keys'),
      links: await db('mail_tokens'),
      jobs: await db('jobs').where({ kind: 'asset.process' }),
      logins: await db('sessions'),
    };
    return Object.entries(rows).flatMap(([name, { length }]) => (length > 0 ? [name] : []));
  };

  expect(await remaining(0)).toEqual(['keys', 'links', 'jobs', 'logins']);
  expect(await remaining(DAY - 2 * HOUR)).toEqual(['keys', 'jobs', 'logins']);
  expect(await remaining(DAY + HOUR)).toEqual(['jobs', 'logins']);
  expect(await remaining(8 * DAY)).toEqual(['logins']);
  expect(await remaining(100 * DAY)).toEqual([]);
  // A mirror catches up from any position.
  expect(await db('feed_entries')).toEqual(expect.arrayContaining(feed));
});
