import { once } from 'node:events';
import { request } from 'node:http';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { queueLetter } from '../../src/features/mail/send-letter';
import { listen } from '../../src/http/listener';
import { transact } from '../../src/platform/transaction';
import { externalChain } from '../support/chain';
import { password, signUp } from '../support/people';
import { useServer } from '../support/server';
import { launchCommand } from '../support/server-command';

// It makes the data and looks at it. The jobs are left to the processes under test.
const server = useServer();
const statusOf = async (url: string) => (await fetch(url)).status;

/** Queues a mail for a mail server that never greets, so that its job keeps running. */
async function stuckJob() {
  const sockets: Socket[] = [];
  const silent = createServer((socket) => sockets.push(socket.on('error', () => undefined))).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  onTestFinished(async () => {
    silent.close();
    for (const socket of sockets) socket.destroy();
    await server.services.db('jobs').where({ kind: 'mail.send' }).delete();
  });
  await server.worker.stop();
  await transact(server.services, (change) => queueLetter(change, 'a@example.test', { subject: 'Hi', paragraphs: [] }));
  return {
    env: { SMTP_URL: `smtp://127.0.0.1:${(silent.address() as AddressInfo).port}` },
    isRunning: () => expect.poll(() => sockets.length).toBe(1),
  };
}

test('a server that is starting is alive but not ready', async () => {
  const listener = await listen('127.0.0.1', 0);
  onTestFinished(() => listener.close(0));
  expect(await statusOf(`${listener.url}/api/health/live`)).toBe(200);
  expect(await statusOf(`${listener.url}/api/health`)).toBe(503);
});

test('on SIGTERM a server reports not ready, then takes no more requests, finishes the open one and exits 0', async () => {
  const { email } = await signUp(server);
  const settings = { PORT: '0', LICET_SHUTDOWN_DELAY_SECONDS: '3', LICET_SHUTDOWN_SECONDS: '100' };
  const { child, printed, ended } = await launchCommand(['start'], { ...server.environment, ...settings });
  const url = await printed(/ready at (\S+)\n/);
  const headers = { 'content-type': 'application/json', expect: '100-continue' };
  const open = request(`${url}/api/auth/login`, { method: 'POST', headers });
  await once(open, 'continue');

  // Twice, as a terminal and npm send it.
  child.kill('SIGINT');
  child.kill('SIGTERM');
  await expect.poll(() => statusOf(`${url}/api/health`)).toBe(503);
  await expect.poll(() => statusOf(`${url}/api/health/live`).catch(() => 'refused')).toBe('refused');

  const [answer] = await once(open.end(JSON.stringify({ email, password })), 'response');
  expect(answer.resume().statusCode).toBe(200);
  expect(await ended).toMatchObject({ code: 0, output: expect.not.stringContaining('has run out') });
});

test('a worker can be probed and scraped, and hands back a job that outlasts the time to stop', async () => {
  const [job, chain] = [await stuckJob(), await externalChain()];
  const settings = { ...job.env, ...chain.env, LICET_METRICS_PORT: '0', LICET_SHUTDOWN_SECONDS: '1' };
  const { child, printed, ended } = await launchCommand(['worker'], { ...server.environment, ...settings });
  const url = await printed(/Metrics +(\S+)\/metrics/);
  await job.isRunning();
  expect(await statusOf(`${url}/api/health`)).toBe(200);
  expect(await (await fetch(`${url}/metrics`)).text()).toContain('licet_jobs{kind="mail.send",state="running"} 1');

  child.kill('SIGTERM');
  expect((await ended).code).toBe(0);
  const row = await server.services.db('jobs').where({ kind: 'mail.send' }).first();
  expect(row).toMatchObject({ status: 'waiting', claim: null, attempts: 0 });
  expect(row!.run_at).toBeLessThanOrEqual(Date.now());
});

test('a second signal ends a process at once', async () => {
  const job = await stuckJob();
  const settings = { ...job.env, PORT: '0', LICET_SHUTDOWN_SECONDS: '3600' };
  const { child, ended } = await launchCommand(['start'], { ...server.environment, ...settings });
  await job.isRunning();
  const pressing = setInterval(() => child.kill('SIGINT'), 200);
  onTestFinished(() => clearInterval(pressing));
  expect((await ended).code).toBe(130);
});
