import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { type AddressInfo, createServer } from 'node:net';
import { createInterface } from 'node:readline';
import { createLicet } from '@licet/sdk';
import { Wallet } from 'ethers';
import { expect, onTestFinished, test } from 'vitest';
import { sealerFor } from '../src/platform/keyring';
import { contentsOf } from './support/contents';
import { dealIn } from './support/deals';
import { password } from './support/people';
import { startReceiver } from './support/receiver';
import { useServer } from './support/server';
import { launchCommand } from './support/server-command';

const LICET_SECRET_KEY = randomUUID();
const server = useServer({ env: { LICET_SECRET_KEY } });

/** Refuses the first sign-in, quoting its password, and then takes mail. */
async function indiscreetMailServer() {
  let [received, hasRefused] = ['', false];
  const listener = createServer((socket) => {
    socket.on('error', () => undefined).write('220 Hello\r\n');
    let isInMail = false;
    const lines = createInterface({ input: socket, crlfDelay: Infinity }).on('error', () => undefined);
    lines.on('line', (line) => {
      if (isInMail && line !== '.')
        received += line.replace(/=$|$/, (soft) => (soft ? '' : '\n')).replaceAll('=3D', '=');
      else if (line.startsWith('EHLO')) socket.write('250-Hello\r\n250 AUTH PLAIN\r\n');
      else if (line.startsWith('AUTH')) {
        socket.write(hasRefused ? '235 Fine\r\n' : `535 Not ${atob(line.slice(11)).split('\0')[2]}\r\n`);
        hasRefused = true;
      } else {
        isInMail = line === 'DATA';
        socket.write(isInMail ? '354 Go on\r\n' : '250 Fine\r\n');
      }
    });
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void listener.close());
  await once(listener, 'listening');
  return { port: (listener.address() as AddressInfo).port, token: () => /token=(\w+)\n/.exec(received)?.[1] };
}

test('no secret reaches the log at its fullest, or the database unless it is hashed or sealed', async () => {
  const { owner, creator, asset, mediaId, projectId } = await dealIn(server, 'Prototype');
  await server.settle();
  await server.worker.stop();
  const { db, keyring } = server.services;
  const mail = await indiscreetMailServer();
  const node = await startReceiver((response, { path, body }) =>
    response.end(JSON.stringify({ id: JSON.parse(body).id, error: { code: 1, message: `No access to ${path}` } })),
  );
  const secrets: Record<string, string> = {
    password,
    LICET_SECRET_KEY,
    smtpPassword: `p@ss/${randomUUID()}`,
    rpcKey: randomUUID(),
    rpcPassword: randomUUID(),
    chainKey: Wallet.createRandom().privateKey.slice(2),
    signingKey: keyring.secret('tokens').toString('hex'),
  };
  const running = await launchCommand(['start'], {
    ...server.environment,
    PORT: '0',
    LICET_LOG_LEVEL: 'debug',
    LICET_OUTBOUND_ALLOW: 'loopback',
    SMTP_URL: `smtp://licet:${encodeURIComponent(secrets.smtpPassword)}@127.0.0.1:${mail.port}`,
    CHAIN_RPC_URL: `http://licet:${secrets.rpcPassword}@127.0.0.1:${node.port}/v2/${secrets.rpcKey}`,
    CHAIN_PRIVATE_KEY: `0x${secrets.chainKey}`,
  });
  await db('schedules').where({ kind: 'ledger.anchor' }).update({ next_run_at: 0 });
  const baseUrl = await running.printed(/ready at (\S+)\n/);
  const as = (token?: string) => createLicet({ baseUrl, token, maxRetries: 0 });
  const keyed = () => ({ idempotencyKey: randomUUID() });

  const body = JSON.stringify({ email: owner.email, password });
  const login = (text: string) =>
    fetch(`${baseUrl}/api/auth/login`, { method: 'POST', headers: { 'content-type': 'application/json' }, body: text });
  expect((await login(body.slice(0, -1))).status).toBe(400);
  const session = await login(body);
  secrets.refreshToken = /=([^;]+)/.exec(session.headers.get('set-cookie')!)![1].slice(-30);
  secrets.accessToken = (await session.json()).accessToken;
  const licensor = as(secrets.accessToken);

  secrets.apiKey = (await licensor.apiKeys.create({ name: 'Key', scopes: ['assets:read'] }, keyed())).secret;
  const { url } = await as(secrets.apiKey).files.getOwnedMediaLink(mediaId);
  secrets.link = new URL(url).pathname.split('/').at(-1)!;
  expect((await fetch(url)).status).toBe(200);
  secrets.offerLink = (await licensor.offers.create({ assetIds: [asset.id] }, keyed())).link!.slice(-30);
  secrets.totpSeed = (await licensor.twoStep.setUp({ currentPassword: password }, keyed())).secret;

  const receiver = await startReceiver();
  const hook = { name: 'Desk', url: receiver.url, eventTypes: ['project.created' as const] };
  secrets.webhookSecret = (await licensor.webhooks.create(hook, keyed())).secret.slice(6);
  await licensor.projects.create({ name: 'A game', useCase: 'Games' });
  await receiver.hasReceived(1);

  const { credentials } = await as(creator.token()).traceKeys.create({ projectId, environment: 'Build' }, keyed());
  const { clientId: client_id, clientSecret: client_secret } = credentials;
  secrets.traceSecret = client_secret;
  secrets.traceToken = (
    await as().trace.createToken({ grant_type: 'client_credentials', client_id, client_secret })
  ).access_token;
  await as(secrets.traceToken).trace.listGrants({ assetId: [asset.id] });
  secrets.grantKey = keyring.unseal((await db('grant_keys').first())!.sealed_private_key!);

  await as().auth.requestPasswordReset({ email: creator.email });
  await expect.poll(mail.token).toBeDefined();
  secrets.resetToken = mail.token()!;
  await fetch(`${baseUrl}/reset-password?token=${secrets.resetToken}`);

  // A failed statement would show its values, here a password's hash.
  await db.raw('alter table users rename column password_hash to away');
  secrets.boundValue = `${randomUUID()}@example.test`;
  const change = as().auth.register({ email: secrets.boundValue, password });
  await expect(
    change.finally(() => db.raw('alter table users rename column away to password_hash')),
  ).rejects.toMatchObject({ status: 500 });
  await running.printed(/(No access to)/);
  running.child.kill('SIGTERM');
  const { output } = await running.ended;

  const { tables } = await contentsOf(server.environment);
  const leakedInto = (text: string) => Object.keys(secrets).filter((name) => text.includes(secrets[name]));
  expect(output).toMatch(/535 Not \[secret\]/);
  expect(output).toMatch(/password_hash.*A request failed/);
  expect(output).not.toContain('$argon2');
  expect(leakedInto(output)).toEqual([]);
  expect(leakedInto(Object.values(tables).join())).toEqual([]);

  // A restore under another key finds what to seal again by the column's name.
  const cells = Object.values(tables).flatMap((rows) => rows.flatMap((row): [string, string][] => JSON.parse(row)));
  const { opens } = sealerFor(LICET_SECRET_KEY);
  expect(cells.filter(([column, value]) => value && opens(value) !== column.includes('sealed_'))).toEqual([]);
});
