import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { fileURLToPath } from 'node:url';
import { DEMO_PASSWORD } from './accounts';

const SERVER = fileURLToPath(new URL('../../../dist/server/main.js', import.meta.url));
const START_LIMIT_MS = 300_000;

/** Starts the built server with demo data in a folder of its own, and returns how to stop it. */
export default async function startDemoServer(): Promise<() => Promise<void>> {
  const port = await freePort();
  const dataDir = await mkdtemp(join(tmpdir(), 'licet-e2e-'));
  // The tests of providers serve it. By this name it is another site than the server, as a real provider is.
  const issuer = `http://localhost:${await freePort()}`;
  // Nothing else is inherited: a developer's DATABASE_URL must not receive the demo.
  const env = {
    PATH: process.env.PATH,
    PORT: String(port),
    LICET_DATA_DIR: dataDir,
    LICET_DEMO_PASSWORD: DEMO_PASSWORD,
    LICET_RATE_LIMITS: 'off',
    GOOGLE_CLIENT_ID: 'licet',
    GOOGLE_CLIENT_SECRET: 'a test secret',
    GOOGLE_TEST_URL: issuer,
    OIDC_ISSUER: issuer,
    OIDC_CLIENT_ID: 'licet',
    OIDC_CLIENT_SECRET: 'a test secret',
    OIDC_LABEL: 'Northlight SSO',
    CLAMD_ADDRESS: 'off',
  };
  const server = spawn(process.execPath, [SERVER, 'start', '--demo'], { env, cwd: dataDir });
  const exited = once(server, 'exit');
  let output = '';
  for (const stream of [server.stdout, server.stderr]) {
    stream.on('data', (chunk: Buffer) => (output = (output + chunk.toString()).slice(-8000)));
  }

  async function stop(): Promise<void> {
    server.kill('SIGTERM');
    await exited;
    await rm(dataDir, { recursive: true, force: true });
  }

  const url = `http://127.0.0.1:${port}`;
  if (!(await becomesReady(server, url))) {
    await stop();
    throw new Error(`The demo server did not start. Has \`npm run build\` run?\n${output}`);
  }
  process.env.LICET_E2E_URL = url;
  process.env.LICET_E2E_ISSUER = issuer;
  process.env.LICET_E2E_DATA_DIR = dataDir;
  return stop;
}

async function freePort(): Promise<number> {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const address = probe.address();
  await once(probe.close(), 'close');
  if (typeof address !== 'object' || !address) throw new Error('No free port was found.');
  return address.port;
}

async function becomesReady(server: ChildProcess, url: string): Promise<boolean> {
  const deadline = Date.now() + START_LIMIT_MS;
  while (server.exitCode === null && server.signalCode === null && Date.now() < deadline) {
    const answer = await fetch(`${url}/api/health`).catch(() => undefined);
    if (answer?.ok) return true;
    await sleep(250);
  }
  return false;
}
