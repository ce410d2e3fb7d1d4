import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { rename } from 'node:fs/promises';
import { type AddressInfo, createServer, type Socket } from 'node:net';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../../scripts/lib/programs.mjs';
import type { Environment } from '../../src/config';
import { examine } from '../../src/doctor/examine';
import { HOUR } from '../../src/platform/clock';
import { enqueueJob } from '../../src/platform/jobs/job';
import { transact } from '../../src/platform/transaction';
import { externalChain } from '../support/chain';
import { createClamd } from '../support/clamd';
import { contentsOf } from '../support/contents';
import { publish } from '../support/deals';
import { signUp } from '../support/people';
import { startRedis } from '../support/redis';
import { useServer } from '../support/server';
import { runCommand } from '../support/server-command';

const server = useServer({ env: { LICET_MAX_UPLOAD_BYTES: '1000000' } });

async function verdicts(env: Environment = {}, patienceMs?: number) {
  const checks = await examine({ ...server.environment, ...env }, patienceMs);
  return Object.fromEntries(
    checks.map(({ part, status, finding, remedy }) => [part, `${status}: ${finding} ${remedy}`]),
  );
}

const saying = (patterns: Record<string, RegExp>) =>
  Object.fromEntries(Object.entries(patterns).map(([part, pattern]) => [part, expect.stringMatching(pattern)]));

test('it finds no fault in a working deployment, and changes nothing', async () => {
  await publish(server, await signUp(server));
  await server.worker.stop();
  const [chain, clamd] = [await externalChain({ chainId: 84532 }), await createClamd()];
  onTestFinished(() => clamd.destroy());
  await clamd.start();
  const redis = await startRedis();
  onTestFinished(() => redis.remove());
  const before = await contentsOf(server.environment);
  const parts = { CLAMD_ADDRESS: clamd.address, FFMPEG_PATH: findProgram('ffmpeg'), LICET_PUBLIC_URL: server.origin };

  const { code, output } = await runCommand(['doctor', '--json'], {
    ...server.environment,
    ...chain.env,
    ...redis.env,
    ...parts,
  });
  const { ok, checks } = JSON.parse(output);
  expect({ code, ok }).toEqual({ code: 0, ok: true });
  expect(checks.filter(({ status }: { status: string }) => status !== 'ok')).toMatchObject([
    { part: 'mail', status: 'warning' },
    { part: 'public-url', finding: expect.stringContaining('ready, but not encrypted') },
  ]);
  expect(await contentsOf(server.environment)).toEqual(before);

  const REDIS_URL = Object.assign(new URL(redis.env.REDIS_URL), { password: 'another-one' }).href;
  expect((await verdicts({ REDIS_URL })).redis).toMatch(/^fault: .*WRONGPASS/);
  await chain.provider.send('anvil_setBalance', [chain.wallet.address, '0x0']);
  expect((await verdicts(chain.env)).chain).toMatch(new RegExp(`^fault.*Send funds to ${chain.wallet.address}`));
});

test('before the first start it makes nothing', async () => {
  const LICET_DATA_DIR = join(server.dataDir, 'new');
  expect(Object.values(await verdicts({ LICET_DATA_DIR })).join()).not.toContain('fault');
  expect(existsSync(LICET_DATA_DIR)).toBe(false);
});

test('it finds a stock clamd, TLS on the wrong mail port, and a name that is no setting', async () => {
  const [clamd, plain] = [
    await createClamd([]),
    createServer((socket) => socket.on('error', () => undefined).end('220 Ready\r\n')),
  ];
  onTestFinished(() => clamd.destroy().then(() => void plain.close()));
  await Promise.all([clamd.start(), once(plain.listen(0, '127.0.0.1'), 'listening')]);
  const SMTP_URL = `smtps://127.0.0.1:${(plain.address() as AddressInfo).port}`;
  expect(await verdicts({ CLAMD_ADDRESS: clamd.address, SMTP_URL, LICET_THEME: 'dark' })).toMatchObject(
    saying({
      scanner: /^warning: .*AlertEncrypted yes/,
      mail: /^fault: .*Begin SMTP_URL with smtp:/,
      settings: /^warning: LICET_THEME is not a setting/,
    }),
  );
});

test('it names each wrong setting, and exits with 1', async () => {
  const { code, output } = await runCommand(['doctor'], { PORT: 'eighty', LICET_SECRET_KEY: 'too-short-a-secret' });
  expect(code).toBe(1);
  expect(output).toMatch(/FAULT +settings +PORT must be[^]*LICET_SECRET_KEY must be[^]*2 faults/);
  expect(output).not.toContain('too-short');
});

test('it names the tables that lack a trigger, and migrate mends them', async () => {
  const { db } = server.services;
  await server.worker.stop();
  const triggers = () => db('sqlite_master').where({ type: 'trigger' }).orderBy('name').select('name', 'sql');
  const made = await triggers();
  for (const { name } of made.slice(1)) await db.raw('drop trigger ??', [name]);
  expect((await verdicts()).database).toMatch(/^warning: .*audit_entries, events, statements.*licet-server migrate/);

  expect((await runCommand(['migrate'], server.environment)).code).toBe(0);
  expect(await triggers()).toEqual(made);
  expect((await verdicts()).database).toMatch(/^ok/);
});

test("it warns of the demo's accounts until they are disabled", async () => {
  const { db } = server.services;
  const { userId: id } = await signUp(server);
  await db('users').where({ id }).update({ email: 'operator@demo.test' });
  expect((await verdicts()).accounts).toMatch(/^warning: .*operator@demo.test/);
  await db('accounts').where({ id }).update({ disabled_at: Date.now() });
  expect((await verdicts()).accounts).toMatch(/^ok/);
});

test('it finds a wrong key, a wrong store, a missing scanner, stuck jobs and a newer database', async () => {
  const { db } = server.services;
  await server.worker.stop();
  await transact(server.services, (change) =>
    enqueueJob(change, 'files.erase', { keys: [] }, { runAt: Date.now() - HOUR }),
  );
  await rename(join(server.dataDir, 'files'), join(server.dataDir, 'moved'));
  expect(await verdicts({ LICET_SECRET_KEY: randomUUID(), LICET_ALLOW_UNSCANNED: 'false' })).toMatchObject(
    saying({
      'secret-key': /^fault: The secret key does not open/,
      files: /^fault: .* lacks originals\//,
      scanner: /^fault: .*CLAMD_ADDRESS/,
      jobs: /^fault: .*waited 60 minutes. Start a server or a worker/,
    }),
  );

  await db('jobs').where({ status: 'waiting' }).update({ status: 'failed' });
  expect((await verdicts()).jobs).toMatch(/^warning: .*files.erase/);
  await db('knex_migrations').where({ name: '027-enforcement' }).delete();
  expect((await verdicts()).database).toMatch(/^warning: .*lacks 1 of the migrations/);
  await db('knex_migrations').insert({ name: '999-later' });
  expect((await verdicts()).database).toMatch(/^fault: .*newer release/);
});

test('parts that never answer are faults with a remedy, and no secret is shown', async () => {
  const sockets: Socket[] = [];
  const silent = createServer((socket) => sockets.push(socket.on('error', () => undefined))).listen(0, '127.0.0.1');
  await once(silent, 'listening');
  onTestFinished(() => {
    silent.close();
    for (const socket of sockets) socket.destroy();
  });
  const [address, secret] = [`127.0.0.1:${(silent.address() as AddressInfo).port}`, randomUUID()];
  const settings = {
    DATABASE_URL: `mysql://licet:${secret}@${address}/licet`,
    SMTP_URL: `smtp://licet:${secret}@${address}`,
    REDIS_URL: `redis://:${secret}@${address}`,
    CLAMD_ADDRESS: address,
    CHAIN_RPC_URL: `http://${address}/${secret}`,
    CHAIN_PRIVATE_KEY: `0x${secret.replaceAll('-', '').repeat(2)}`,
    S3_ENDPOINT: `http://${address}`,
    S3_BUCKET: 'licet',
    S3_PATH_STYLE: 'true',
    S3_ACCESS_KEY_ID: 'licet',
    S3_SECRET_ACCESS_KEY: secret,
  };
  const found = await verdicts(settings, 1000);
  expect(found).toMatchObject(
    saying({
      database: /^fault: no answer.*DATABASE_URL/,
      redis: /^fault: .*REDIS_URL/,
      files: /^fault: no answer/,
      scanner: /^fault: no answer.*CLAMD_ADDRESS/,
      chain: /^fault: no answer.*CHAIN_RPC_URL/,
      mail: /^fault: no answer.*SMTP_URL/,
    }),
  );
  expect(JSON.stringify(found)).not.toContain(secret);
});
