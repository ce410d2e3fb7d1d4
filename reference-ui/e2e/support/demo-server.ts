import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort } from '../../../scripts/lib/free-port.mjs';
import { DEMO_PASSWORD } from './accounts';

const SERVER = fileURLToPath(new URL('../../../dist/server/main.js', import.meta.url));
const START_LIMIT_MS = 300_000;

interface DemoServer {
  url: string;
  /** Where the server expects its sign-in providers. The tests of providers serve it. */
  issuer: string;
  dataDir: string;
  stop(): Promise<void>;
}

const newFolder = (): Promise<string> => mkdtemp(join(tmpdir(), 'licet-e2e-'));
const remove = (folder: string): Promise<void> => rm(folder, { recursive: true, force: true });

/** The global setup. It loads the demo once, into a folder for the workers to copy. */
export default async function loadDemo(): Promise<() => Promise<void>> {
  const dataDir = await newFolder();
  await (await startDemo(dataDir)).stop();
  process.env.LICET_E2E_TEMPLATE = dataDir;
  return () => remove(dataDir);
}

export async function startCopyOfDemo(): Promise<DemoServer> {
  const dataDir = await newFolder();
  await cp(process.env.LICET_E2E_TEMPLATE ?? '', dataDir, { recursive: true });
  const server = await startDemo(dataDir);
  return { ...server, stop: () => server.stop().then(() => remove(dataDir)) };
}

async function startDemo(dataDir: string): Promise<DemoServer> {
  // By this name it is another site than the server, as a real provider is.
  const issuer = `http://localhost:${await freePort()}`;
  // Nothing else is inherited: a developer's DATABASE_URL must not receive the demo.
  const env = {
    PATH: process.env.PATH,
    PORT: '0',
    LICET_DATA_DIR: dataDir,
    LICET_DEMO_PASSWORD: DEMO_PASSWORD,
    LICET_RATE_LIMITS: 'off',
    LICET_OUTBOUND_ALLOW: '127.0.0.1',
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
  const exited = once(server, 'close');
  const kill = (): void => void server.kill('SIGKILL');
  process.once('exit', kill);
  const limit = setTimeout(kill, START_LIMIT_MS);

  let output = '';
  const ready = new Promise<string>((resolve) => {
    for (const stream of [server.stdout, server.stderr]) {
      stream.on('data', (chunk: Buffer) => {
        output = (output + chunk.toString()).slice(-8000);
        const url = /Licet is ready at (\S+)\n/.exec(output)?.[1];
        if (url) resolve(url);
      });
    }
  });
  const url = await Promise.race([ready, exited.then(() => undefined)]);
  clearTimeout(limit);
  if (!url) {
    await remove(dataDir);
    throw new Error(`The demo server did not start. Has \`npm run build\` run?\n${output}`);
  }

  async function stop(): Promise<void> {
    server.kill('SIGTERM');
    await exited;
    process.off('exit', kill);
  }
  return { url, issuer, dataDir, stop };
}
