// Two servers with a data folder each, as on two machines. Whatever begins on one must go on at the other.
import { createHash, randomBytes, randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { createLicet } from '@licet/sdk';
import { createConnection } from 'mysql2/promise';
import sharp from 'sharp';
import { afterAll, afterEach, beforeAll, expect, it, onTestFinished, vi } from 'vitest';
import { migrationSource } from '../../../migrations';
import { freePort } from '../../../scripts/lib/free-port.mjs';
import { readConfig } from '../../src/config';
import { contentKey } from '../../src/features/files/receive-file';
import { systemClock } from '../../src/platform/clock';
import { openKeyring } from '../../src/platform/keyring';
import { startWorker } from '../../src/worker';
import { asFile, BOTH_HOLD, bothChecks } from '../support/chain';
import { dealIn, product, submit } from '../support/deals';
import { bytesOf, fileOf } from '../support/files';
import { newBrowser, newClaims, startIssuer } from '../support/issuer';
import { startMysql } from '../support/mysql';
import { appointOperator } from '../support/operator';
import { type Person, signUp, visitor } from '../support/people';
import { painting } from '../support/pictures';
import { startRedis } from '../support/redis';
import { startSeaweedfs } from '../support/seaweedfs';
import { createTestServer, type TestServer } from '../support/server';
import { append, startUpload } from '../support/tus';
import { unzip } from '../support/zip';

const eventually = <T>(check: () => T) => vi.waitFor(check, { timeout: 60_000, interval: 200 });
const [mysql, redis, store, issuer] = await Promise.all([startMysql(), startRedis(), startSeaweedfs(), startIssuer()]);
const [port, otherPort] = [await freePort(), await freePort()];
const env = {
  ...redis.env,
  ...store.env,
  ...issuer.settings,
  DATABASE_URL: `${mysql.url}/licet`,
  LICET_SECRET_KEY: randomUUID(),
  LICET_PUBLIC_URL: `http://127.0.0.1:${port}`,
  LICET_RATE_LIMITS: 'on',
  LICET_MATCHING: 'on',
};
const [one, second] = [createTestServer({ env }), createTestServer({ env })];
const other: TestServer = Object.create(second, { origin: { value: `http://127.0.0.1:${otherPort}` } });

const atOther = (who: Person): Person => ({ ...who, ...createLicet({ baseUrl: other.origin, token: who.token }) });
const throughOther = (url: string) => url.replace(one.origin, other.origin);

beforeAll(async () => {
  const connection = await createConnection(mysql.url);
  await connection.query('create database licet').finally(() => connection.end());
  await Promise.all([one.start({ PORT: String(port) }), second.start({ PORT: String(otherPort) })]);
  // From here on, the first server's worker runs every job, unless a test asks the other's.
  await other.worker.stop();
});
afterEach(() => expect([...one.takeErrors(), ...other.takeErrors()]).toEqual([]));
afterAll(async () => {
  await Promise.all([one.destroy(), second.destroy()]);
  await Promise.all([mysql.stop(), redis.remove(), store.remove(), issuer.mock.stop()]);
});

it('started together on an empty database, they migrate once, make one set of keys and queue each schedule once', async () => {
  const { db, keyring } = one.services;
  expect(await db('knex_migrations').pluck('batch')).toEqual((await migrationSource.getMigrations([])).map(() => 1));
  expect(other.services.keyring.secret('tokens')).toEqual(keyring.secret('tokens'));
  await one.settle();
  expect(await db('jobs').where({ kind: 'files.sweep' })).toMatchObject([{ status: 'done', attempts: 1 }]);
});

it('of first starts with different secret keys, one wins whole, and the others are told to share it', async () => {
  const { db } = one.services;
  const kept = await db('signing_keys');
  onTestFinished(async () => {
    await db('signing_keys').delete();
    await db('signing_keys').insert(kept);
  });
  for (let race = 0; race < 10; race++) {
    await db('signing_keys').delete();
    const starts = await Promise.allSettled([1, 2, 3].map(() => openKeyring(db, randomUUID(), systemClock)));
    const refusal = expect.stringContaining('Every process needs the same');
    expect(starts.flatMap((start) => (start.status === 'rejected' ? start.reason.message : []))).toEqual([
      refusal,
      refusal,
    ]);
  }
});

it('a resumable upload changes server at every step, and leaves nothing on either disk', async () => {
  const owner = await signUp(one);
  const [bytes, half] = [randomBytes(18 * 1024 * 1024), 9 * 1024 * 1024];
  const { id } = await startUpload(owner, bytes.length);
  await append(atOther(owner), id, 0, bytes.subarray(0, half));
  await append(owner, id, half, bytes.subarray(half));
  await atOther(owner).files.finishUpload(id);
  await one.settle();

  const { file } = await atOther(owner).files.finishUpload(id);
  expect(file?.sha256).toBe(createHash('sha256').update(bytes).digest('hex'));
  expect((await buffer(await other.services.storage.read(contentKey(id)))).equals(bytes)).toBe(true);
  for (const { dataDir } of [one, other]) {
    const entries = await readdir(dataDir, { recursive: true, withFileTypes: true });
    expect(entries.filter((entry) => entry.isFile())).toEqual([]);
  }
});

it("one server's links, ZIP, trace token and certificate hold at the other", async () => {
  const { owner, creator, asset, mediaId, projectId, license } = await dealIn(one, 'Production');
  const { url } = await owner.files.getOwnedMediaLink(mediaId);
  const original = await bytesOf(await fetch(url));
  expect(await bytesOf(await fetch(throughOther(url), { headers: { range: 'bytes=1-3' } }))).toEqual(
    Buffer.from('PNG'),
  );

  const { id } = await atOther(creator).downloads.prepare({ projectId, assets: [asset.id] });
  await one.settle();
  const zip = await unzip(await bytesOf(await fetch(throughOther((await creator.downloads.getLink(id)).url))));
  expect([...zip.values()]).toContainEqual(original);

  const { accessToken } = await product(one, creator, projectId);
  const { trace } = createLicet({ baseUrl: other.origin, token: accessToken });
  expect((await trace.listEntitlements()).results).toMatchObject([{ assetId: asset.id, level: 'production' }]);

  // Each has a local chain of its own here, which its turn at the job fills with the same transactions.
  const certificate = asFile(await eventually(() => creator.licenses.getCertificate(license.id)));
  await one.worker.stop();
  onTestFinished(() => one.worker.start());
  await one.services.db('schedules').where({ kind: 'ledger.anchor' }).update({ next_run_at: 0 });
  await other.settle();
  expect(await bothChecks(other, certificate, await visitor(other).ledger.get())).toMatchObject(BOTH_HOLD);
});

it("a provider's sign-in ends at the other server, and a sign-out counts at both", async () => {
  issuer.claims = newClaims();
  const browser = newBrowser(one);
  expect(await browser.visit(throughOther(await browser.goToProvider('oidc')))).toBe('/home');
  const { accessToken } = await browser.auth.refresh();
  const { notifications } = createLicet({ baseUrl: other.origin, token: accessToken });
  await expect(notifications.list()).resolves.toHaveProperty('results');
  await createLicet({ baseUrl: one.origin, token: accessToken }).auth.logout();
  await expect(notifications.list()).rejects.toMatchObject({ status: 401 });
});

it('wrong passwords are counted together', async () => {
  const statuses = [];
  for (let attempt = 0; attempt < 11; attempt++) {
    const login = visitor(attempt % 2 ? one : other).auth.login({ email: 'nobody@example.test', password: 'wrong' });
    statuses.push(await login.catch(({ status }) => status));
  }
  expect(statuses).toEqual([...Array(10).fill(401), 429]);
});

it('a changed flag and a rotated key count at the other at once', async () => {
  const { operator } = await appointOperator(one);
  const assetTypes = async () => (await visitor(other).system.getConfiguration()).flags.asset_types;
  const keys = async () => (await fetch(`${other.origin}/.well-known/jwks.json`)).text();
  const before = await assetTypes();
  await keys();

  await operator.updateFlags({ asset_types: ['Audio'] });
  expect(await assetTypes()).toEqual(['Audio']);
  await operator.updateFlags({ asset_types: before });
  const { id } = await operator.rotateGrantKey();
  expect(await keys()).toContain(id);
});

it("every process's match index follows what another published, and a worker's without being asked", async () => {
  const owner = await signUp(one);
  async function foundAtOther(seed: number) {
    const copy = fileOf(
      await sharp(await painting(seed))
        .flop()
        .toBuffer(),
      'copy.jpg',
    );
    const { path } = await atOther(owner).files.upload(copy);
    return (await atOther(owner).assets.match({ path })).map(({ asset }) => asset.id);
  }
  expect(await foundAtOther(1)).toEqual([]);
  const asset = await submit(one, owner, fileOf(await painting(1), 'painting.jpg'));
  expect(await foundAtOther(1)).toEqual([asset.id]);

  await one.settle();
  const settings = readConfig({ ...one.environment, LICET_DATA_DIR: join(one.dataDir, 'worker') }, false);
  const { services, worker, close } = await startWorker(settings, { log: one.services.log });
  onTestFinished(close);
  await worker.stop();
  const fingerprints = await services.db('fingerprints').pluck('id');
  await eventually(async () => expect(await services.matcher?.index('position')).toBeGreaterThan(0));
  expect(await services.matcher?.index('lacking', fingerprints)).toEqual([]);
});
