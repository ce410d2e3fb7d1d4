import { createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { freePort } from '../../scripts/lib/free-port.mjs';
import { MINUTE } from '../src/platform/clock';
import { enqueueJob } from '../src/platform/jobs/job';
import { transact } from '../src/platform/transaction';
import { externalChain } from './support/chain';
import { publish } from './support/deals';
import { signUp, visitor } from './support/people';
import { useServer } from './support/server';

const server = useServer({ env: { LICET_METRICS_PORT: '0' } });
const onMetricsPort = (path: string) => fetch(new URL(path, server.parts.Metrics));

async function scrape() {
  const lines = (await (await onMetricsPort('/metrics')).text()).split('\n').filter((line) => /^\w/.test(line));
  return Object.fromEntries(lines.map((line) => [line.replace(/ \S+$/, ''), Number(line.split(' ').at(-1))]));
}

test('requests are counted by operation and status, under labels that no caller can add to', async () => {
  const person = await signUp(server);
  for (const id of ['one', 'two']) await expect(person.assets.get(id)).rejects.toMatchObject({ status: 404 });
  await fetch(`${server.origin}/api/made-up`);

  await expect.poll(scrape).toMatchObject({
    'licet_requests_total{operation="login",status="200"}': 1,
    'licet_requests_total{operation="getAsset",status="404"}': 2,
    'licet_request_duration_seconds_count{operation="getAsset"}': 2,
    'licet_requests_total{operation="other",status="404"}': 1,
    process_resident_memory_bytes: expect.any(Number),
  });
});

test('the public port has no metrics, and the metrics port no API', async () => {
  for (const path of ['/metrics', '/api/metrics']) {
    expect(await (await fetch(server.origin + path)).text()).not.toContain('licet_requests_total');
  }
  expect((await onMetricsPort('/api/configuration')).status).toBe(404);
});

test('without its database a server is alive but not ready, and its metrics say so', async () => {
  const statuses = () =>
    Promise.all(
      ['/api/health', '/api/health/live'].flatMap((path) =>
        [fetch(server.origin + path), onMetricsPort(path)].map(async (answer) => (await answer).status),
      ),
    );
  await server.worker.stop();
  const refusing = vi.spyOn(server.services.db.client, 'acquireConnection').mockRejectedValue(new Error('Refused'));
  onTestFinished(() => refusing.mockRestore());
  expect(await statuses()).toEqual([503, 503, 200, 200]);
  await expect(visitor(server).system.getHealth()).rejects.toMatchObject({ code: 'unavailable' });
  const metrics = await scrape();
  expect(metrics['licet_part_up{part="database"}']).toBe(0);
  expect(metrics).not.toHaveProperty('licet_chain_lag_seconds');

  refusing.mockRestore();
  expect(await statuses()).toEqual([200, 200, 200, 200]);
  server.takeErrors();
});

test('the ages of the queue, the log and the ledger grow while work waits, and fall when it is done', async () => {
  const chain = await externalChain();
  await server.restart(chain.env);
  await server.settle();
  await server.worker.stop();
  server.stopClock();
  chain.breakWith(() => 'refuse');
  const owner = await signUp(server);
  await publish(server, owner);
  await owner.projects.create({ name: 'A game', useCase: 'Games' });
  await transact(server.services, (change) => enqueueJob(change, 'files.erase', { keys: [] }));
  server.advanceClock(MINUTE);

  expect(await scrape()).toMatchObject({
    'licet_jobs{kind="files.erase",state="due"}': 1,
    'licet_job_lag_seconds{kind="files.erase"}': 60,
    licet_event_lag_seconds: 60,
    licet_chain_waiting_records: 1,
    licet_chain_lag_seconds: 60,
    'licet_part_up{part="chain"}': 0,
    'licet_part_up{part="database"}': 1,
  });

  chain.breakWith(undefined);
  await expect
    .poll(async () => {
      server.advanceClock(10_000);
      await server.settle();
      return scrape();
    })
    .toMatchObject({
      'licet_job_lag_seconds{kind="files.erase"}': 0,
      licet_event_lag_seconds: 0,
      licet_chain_lag_seconds: 0,
      'licet_part_up{part="chain"}': 1,
    });
});

test('a scanner that is away shows in the metrics, and leaves the server ready', async () => {
  const hangsUp = createServer((socket) => socket.destroy());
  const port = await freePort();
  onTestFinished(() => void hangsUp.close());
  hangsUp.listen(port, '127.0.0.1');
  await server.restart({ CLAMD_ADDRESS: `127.0.0.1:${port}` });
  expect((await scrape())['licet_part_up{part="scanner"}']).toBe(0);
  expect(await visitor(server).system.getHealth()).toMatchObject({ status: 'ok' });
});
