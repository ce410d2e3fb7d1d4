import { createHash, randomUUID } from 'node:crypto';
import { existsSync, readdirSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLicet } from '@licet/sdk';
import { createRemoteJWKSet, jwtVerify } from 'jose';
import { createConnection } from 'mysql2/promise';
import { TOTP } from 'otpauth';
import sharp from 'sharp';
import { Webhook } from 'standardwebhooks';
import { afterAll, afterEach, beforeAll, describe, expect, test } from 'vitest';
import { restoreBackup } from '../../src/backup/restore-backup';
import { readConfig } from '../../src/config';
import { DAY, iso } from '../../src/platform/clock';
import { bytesOf, fileOf } from '../support/files';
import { mailedToken } from '../support/mail';
import { type Person, signIn, visitor } from '../support/people';
import { startReceiver } from '../support/receiver';
import { createTestServer } from '../support/server';
import { append } from '../support/tus';
import { unzip } from '../support/zip';
import { type Answers, ask, losses } from './answers';
import { inBaseline, readBaseline } from './files';
import { hashMigrations, readNames } from './names';
import type { Facts } from './write-data';

const sha256 = (bytes: Buffer) => createHash('sha256').update(bytes).digest('hex');

async function emptyDatabase() {
  const [serverUrl, name] = [process.env.TEST_MYSQL_URL, `restored_${randomUUID().replaceAll('-', '')}`];
  if (!serverUrl) return undefined;
  const connection = await createConnection(serverUrl);
  await connection.query(`create database ${name}`).finally(() => connection.end());
  return `${serverUrl}/${name}`;
}

test('no released migration is edited, removed or moved', async () => {
  const released = Object.entries(readBaseline<object>('migrations.json'));
  expect(Object.entries(await hashMigrations()).slice(0, released.length)).toEqual(released);
});

test('an answer may gain fields and items, and may lose or reorder none', () => {
  expect(
    losses({ list: [{ id: 1 }, { id: 2 }] }, { more: 1, list: [{ id: 0 }, { id: 1, more: 1 }, { id: 2 }] }),
  ).toEqual([]);
  for (const today of [{}, { list: [1] }, { list: [2, 1] }, { list: [1, '2'] }, { list: { 0: 1, 1: 2 } }]) {
    expect(losses({ list: [1, 2] }, today)).toHaveLength(1);
  }
});

describe.each(readdirSync(inBaseline('data')))('the data of release %s', (release) => {
  const facts = readBaseline<Facts>('data', release, 'facts.json');
  const { ids, secrets, undone } = facts;
  const server = createTestServer({
    env: { LICET_MATCHING: 'on', LICET_OUTBOUND_ALLOW: '127.0.0.1', LICET_METRICS_PORT: '0' },
  });
  const as = (email: string) => signIn(server, email, secrets.password);
  const holding = (token: string) => createLicet({ baseUrl: server.origin, token, maxRetries: 0 });
  let dataDir: string, owner: Person, creator: Person;

  // A restore loads the rows into that release's schema, and then migrates them as an upgrade does.
  beforeAll(async () => {
    dataDir = await mkdtemp(join(tmpdir(), 'licet-baseline-'));
    const place = { LICET_DATA_DIR: dataDir, DATABASE_URL: await emptyDatabase() };
    await restoreBackup(readConfig(place, false), inBaseline('data', release, 'backup'));
    expect(facts.filesOnDisk.filter((path) => !existsSync(join(dataDir, path)))).toEqual([]);

    server.stopClock();
    server.advanceClock(facts.now - server.clock.now());
    await server.start(place);
    await server.settle();
    [owner, creator] = [await as(facts.emails.owner), await as(facts.emails.creator)];
  });
  afterEach(() => expect(server.takeErrors()).toEqual([]));
  afterAll(async () => {
    await server.destroy();
    await rm(dataDir, { recursive: true, force: true });
  });

  test('gives every answer that it gave', async () => {
    const lost: string[] = [];
    for (const [email, answers] of Object.entries(readBaseline<Answers>('data', release, 'answers.json'))) {
      const reader = await as(email);
      for (const [path, answer] of Object.entries(answers))
        lost.push(...losses(answer, await ask(reader, path), `${path} `));
    }
    expect(lost).toEqual([]);
  });

  // The rest of these answers is wording, which a later release may change.
  test('keeps a choice of mail and a linked sign-in', async () => {
    const { results } = await creator.notifications.listPreferences();
    expect(results.find(({ kind }) => kind === 'license-expired')).toMatchObject({ byMail: false });
    expect((await creator.account.listIdentities()).results).toMatchObject([{ email: creator.email }]);
  });

  test('is served with every released setting, command, flag and metric', async () => {
    const today: Record<string, string[]> = await readNames(server);
    const released = Object.entries(readBaseline<Record<string, string[]>>('settings.json'));
    expect(released.flatMap(([kind, names]) => names.filter((name) => !today[kind].includes(name)))).toEqual([]);
  });

  test('signs in with two steps', async () => {
    const { email, secret, recoveryCode } = secrets.twoStep;
    const login = (code?: string) => visitor(server).auth.login({ email, password: secrets.password, code });
    await expect(login()).rejects.toMatchObject({ status: 401 });
    for (const code of [new TOTP({ secret }).generate({ timestamp: server.clock.now() }), recoveryCode]) {
      expect((await login(code)).user.email).toBe(email);
    }
  });

  test('takes its API key, trace key and offline grant, and knows its events again', async () => {
    expect((await holding(secrets.apiKey).assets.get(ids.asset)).id).toBe(ids.asset);

    const { clientId: client_id, clientSecret: client_secret } = secrets.traceKey;
    const token = await visitor(server).trace.createToken({
      grant_type: 'client_credentials',
      client_id,
      client_secret,
    });
    const { trace } = holding(token.access_token);
    expect((await trace.listEntitlements()).results).toMatchObject([{ assetId: ids.asset, level: 'production' }]);
    const use = { type: 'usage' as const, occurredAt: iso(facts.now), assetId: ids.asset, quantity: 3 };
    const events = ['sale-2-use', 'new'].map((id) => ({ ...use, id, platform: 'Web', territory: 'DE' }));
    expect(await trace.report({ events })).toMatchObject({ accepted: 1, duplicates: 1 });

    const keys = createRemoteJWKSet(new URL('/.well-known/jwks.json', server.origin));
    expect((await jwtVerify(secrets.grant, keys, { currentDate: new Date(facts.now) })).payload.level).toBe(
      'production',
    );
  });

  test('gives its files, and finds an asset by its words and by a copy', async () => {
    const link = await creator.files.getLicensedMediaLink(ids.license, ids.media);
    const original = await bytesOf(await fetch(link.url));
    expect(sha256(original)).toBe(facts.sha256);

    for (const query of ['cafe lant', '灯籠']) {
      expect((await creator.assets.search({ query })).results).toMatchObject([{ id: ids.asset }]);
    }
    const copy = fileOf(await sharp(original).resize(400).flop().toBuffer(), 'copy.jpg');
    const matches = await owner.assets.match({ path: (await owner.files.upload(copy)).path });
    expect(matches.map(({ asset, verdict }) => [asset.id, verdict])).toContainEqual([ids.asset, 'match']);
  });

  test('signs webhooks with the secret that was handed out', async () => {
    const receiver = await startReceiver();
    await owner.webhooks.update(ids.webhook, { url: receiver.url });
    await owner.licenses.comment(ids.license, { comment: 'Still here.' });
    await server.settle();
    const [{ headers, body }] = receiver.requests;
    const sentAt = new Date(Number(headers['webhook-timestamp']) * 1000);
    const signature = new Webhook(secrets.webhookSecret).sign(String(headers['webhook-id']), sentAt, body);
    expect(headers['webhook-signature']).toBe(signature);
    await owner.webhooks.delete(ids.webhook);
  });

  test('finishes the work that was left undone', async () => {
    const newcomer = await as(undone.email);
    expect((await newcomer.assets.get(undone.assetId)).status).toBe('Published');
    expect((await newcomer.assets.set(undone.input, { idempotencyKey: undone.idempotencyKey })).id).toBe(
      undone.assetId,
    );
    await append(newcomer, undone.uploadId, 4, Buffer.from('more'));
    await newcomer.files.finishUpload(undone.uploadId);
    await server.settle();
    expect((await newcomer.files.getUploadStatus(undone.uploadId)).file?.sha256).toBe(sha256(Buffer.from('halfmore')));

    const zip = await unzip(await bytesOf(await fetch((await creator.downloads.getLink(undone.downloadId)).url)));
    expect([...zip.values()].map(sha256)).toContain(facts.sha256);
    const token = await mailedToken({ ...server, dataDir }, undone.email);
    await visitor(server).auth.resetPassword({ token, password: secrets.password });
  });

  test('goes on into the next month, with its certificate and audit trails intact', async () => {
    server.advanceClock(30 * DAY);
    await server.settle();
    const { results } = await owner.statements.list(ids.license);
    expect(results.map(({ month }) => month)).toEqual(['2026-02', '2026-01']);

    const file = Buffer.from(JSON.stringify(facts.certificate)).toString('base64');
    expect(await visitor(server).ledger.verifyCertificate({ file })).toMatchObject({ holds: true });
    for (const party of [owner, creator]) {
      expect(await party.audit.verifyForLicense(ids.license)).toMatchObject({ intact: true, appendOnly: true });
      expect(await party.audit.verifyForAccount()).toMatchObject({ intact: true });
    }
  });
});
