import { execFile } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { copyFile, mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseEnv, promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { readContextFilter, readStages } from '../../../scripts/lib/dockerfile.mjs';
import { fromRoot } from '../../../scripts/lib/paths.mjs';
import { findProgram } from '../../../scripts/lib/programs.mjs';
import { assertSafeToServe, readConfig } from '../../src/config';

const SECRETS = ['LICET_SECRET_KEY', 'MYSQL_PASSWORD', 'REDIS_PASSWORD', 'S3_SECRET_ACCESS_KEY', 'CHAIN_PRIVATE_KEY'];
const example = parseEnv(readFileSync(fromRoot('.env.example'), 'utf8'));
const filledIn = { ...example, ...Object.fromEntries(SECRETS.map((name) => [name, randomBytes(32).toString('hex')])) };

/** In a folder of its own, where the checkout's .env cannot count. */
async function composeConfig(env: Record<string, string | undefined>) {
  const folder = await mkdtemp(join(tmpdir(), 'licet-compose-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  await copyFile(fromRoot('docker-compose.yml'), join(folder, 'docker-compose.yml'));
  await writeFile(
    join(folder, '.env'),
    Object.entries(env).map((pair) => `${pair.join('=')}\n`),
  );
  const options = { cwd: folder, env: { HOME: folder } };
  const { stdout } = await promisify(execFile)(findProgram('compose') ?? '', ['config', '--format=json'], options);
  return JSON.parse(stdout).services;
}

it.each(SECRETS)('refuses to run without %s, for which the example has no value', async (name) => {
  expect(example[name]).toBe('');
  await expect(composeConfig({ ...filledIn, [name]: '' })).rejects.toThrow(
    new RegExp(`${name} is missing.*Set it in .env`),
  );
});

it('gives each service a health check, a volume and a fixed version, and publishes one port', async () => {
  const services = await composeConfig(filledIn);
  expect(Object.keys(services)).toEqual(['anvil', 'clamd', 'mysql', 'redis', 'seaweedfs', 'server', 'worker']);
  for (const name of Object.keys(services)) {
    const { healthcheck, volumes, image, build, ports } = services[name];
    expect(healthcheck.test[0], name).toMatch(/^CMD/);
    expect(volumes, name).toMatchObject([{ type: 'volume', source: name }]);
    if (!build) expect(image).toMatch(/:v?\d+\.\d+(\.\d+)?$/);
    expect(ports, name).toEqual(
      name === 'server' ? [expect.objectContaining({ host_ip: '127.0.0.1', target: 4000 })] : undefined,
    );
  }
});

it('gives the server and the worker the same settings, which they know and accept', async () => {
  const { server, worker } = await composeConfig({
    ...filledIn,
    SMTP_URL: 'smtp://mail.example.test',
    SMTP_FROM: 'a@example.test',
  });
  expect(worker.environment).toEqual(server.environment);
  const config = readConfig(server.environment, false);
  assertSafeToServe(config);
  const unknown = Object.keys(server.environment).filter((name) => !(name in config));
  expect(unknown).toEqual(['MYSQL_PASSWORD', 'PUBLISH_ON', 'REDIS_PASSWORD']);
});

it('builds in stages, runs as no root, and keeps secrets and data out of the image', () => {
  const stages = readStages();
  expect(stages.length).toBeGreaterThan(1);
  expect(stages.at(-1).steps.findLast(({ instruction }) => instruction === 'USER').rest).toBe('1000:1000');
  const files = [
    '.env',
    'data/secret.key',
    '.git/config',
    'node_modules/a',
    'sdk/node_modules/a',
    'server/src/main.ts',
  ];
  expect(files.filter(readContextFilter())).toEqual(['server/src/main.ts']);
});
