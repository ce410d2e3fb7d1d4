import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { afterAll, afterEach, expect, onTestFinished, test } from 'vitest';
import { root } from '../../scripts/lib/paths.mjs';
import { answers, demoPassword, killEverythingLaunched, launch, scratchFolder, startDemo, type Demo } from './shell';

// Shared, so that the demo is loaded only once.
const dataDir = scratchFolder();
const place = { cwd: root, env: { LICET_DATA_DIR: dataDir } };
const patiently = { timeout: 60_000 };

afterEach(killEverythingLaunched);
afterAll(() => rmSync(dataDir, { recursive: true, force: true, maxRetries: 5 }));

async function chainProbe(demo: Demo) {
  const { rpcUrl } = await (await fetch(`${demo.url}/api/ledger`)).json();
  expect(new URL(rpcUrl).hostname).toBe('127.0.0.1');
  const body = JSON.stringify({ jsonrpc: '2.0', id: 1, method: 'eth_chainId', params: [] });
  return () => answers(rpcUrl, { method: 'POST', headers: { 'content-type': 'application/json' }, body });
}

test.for([
  { how: 'Ctrl-C', stop: (demo: Demo) => demo.pressCtrlC() },
  { how: 'SIGTERM to npm alone', stop: (demo: Demo) => demo.child.kill('SIGTERM') },
])('npm start prints how to sign in, and $how leaves no process behind', async ({ stop }) => {
  const demo = await startDemo(['npm', 'start'], place);
  await expect.poll(() => demo.printed.output, patiently).toContain('creator@demo.test');
  expect(demo.printed.output).toContain(demo.url);
  const chainAnswers = await chainProbe(demo);
  expect(await chainAnswers()).toBe(true);

  stop(demo);

  await expect.poll(demo.hasProcesses, patiently).toBe(false);
  expect(await chainAnswers()).toBe(false);
  const { code, output } = await demo.ended;
  expect(code, output).toBe(0);
});

test('a taken port is named, with the way out, and leaves no process behind', async () => {
  const occupant = createServer().listen(0, '127.0.0.1');
  onTestFinished(() => void occupant.close());
  await once(occupant, 'listening');
  const port = String((occupant.address() as AddressInfo).port);

  const server = launch(['npm', 'start'], {
    cwd: root,
    env: { ...place.env, PORT: port, LICET_DEMO_PASSWORD: demoPassword },
  });
  const { code, output } = await server.ended;

  expect(code).toBe(1);
  expect(output).toContain(port);
  expect(output).toMatch(/\bPORT\b/);
  expect(output).not.toMatch(/^\s+at /m);
  await expect.poll(server.hasProcesses, patiently).toBe(false);
});
