import { mkdtempSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createLicet } from '@licet/sdk';
import { createConnection } from 'mysql2/promise';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { createBackup } from '../../src/backup/create-backup';
import { restoreBackup } from '../../src/backup/restore-backup';
import { type Environment, readConfig } from '../../src/config';
import { examine } from '../../src/doctor/examine';
import { insertMany } from '../../src/platform/database/dialect';
import { asFile, BOTH_HOLD, bothChecks } from '../support/chain';
import { contentsOf } from '../support/contents';
import { advance, product, requestLicense, submit } from '../support/deals';
import { bytesOf, fileOf } from '../support/files';
import { startMysql } from '../support/mysql';
import { password, signIn, signUp, visitor } from '../support/people';
import { painting } from '../support/pictures';
import { startSeaweedfs } from '../support/seaweedfs';
import { useServer } from '../support/server';
import { turnOnTwoStep } from '../support/two-step';

const folder = mkdtempSync(join(tmpdir(), 'licet-moves-'));
const [mysql, seaweedfs] = [startMysql(), startSeaweedfs()];
const server = useServer({ env: { LICET_MATCHING: 'on' } });
afterAll(async () => {
  await server.stop();
  await Promise.all([mysql.then(({ stop }) => stop()), seaweedfs.then(({ remove }) => remove())]);
  await rm(folder, { recursive: true });
});

async function production(name: string): Promise<Environment> {
  const { url } = await mysql;
  const connection = await createConnection(url);
  await connection.query(`create database ${name}`).finally(() => connection.end());
  const { env } = await seaweedfs;
  return { ...env, S3_PREFIX: name, DATABASE_URL: `${url}/${name}`, LICET_DATA_DIR: join(folder, name) };
}

/** Returns the check that all of it still works. */
async function doBusiness() {
  const [owner, creator, guarded] = [await signUp(server), await signUp(server), await signUp(server)];
  const original = await painting(1);
  const title = 'Dragon 龍 🐉 \u2028 \\ "?"';
  const asset = await submit(server, owner, fileOf(original, 'dragon.jpg'), { title, visibility: 'Public' });
  const license = await advance(owner, creator, await requestLicense(creator, asset), 'Production');
  const game = await product(server, creator, license.projectId);
  const { nextCode } = await turnOnTwoStep(server, guarded);
  await server.settle();
  const certificate = await creator.licenses.getCertificate(license.id);
  const ledger = await visitor(server).ledger.get();
  const withToken = (token: string) => createLicet({ baseUrl: server.origin, token, maxRetries: 0 });
  const [oldLogin, oldProduct] = [withToken(owner.token()), withToken(game.accessToken)];

  return async () => {
    expect(await oldLogin.assets.get(asset.id)).toMatchObject({ title: asset.title });
    await signIn(server, owner.email);
    await visitor(server).auth.login({ email: guarded.email, password, code: nextCode() });

    const { clientId: client_id, clientSecret: client_secret } = game.key.credentials;
    await visitor(server).trace.createToken({ grant_type: 'client_credentials', client_id, client_secret });
    expect((await oldProduct.trace.listEntitlements()).results).toMatchObject([{ assetId: asset.id }]);

    const { url } = await oldLogin.files.getOwnedMediaLink(asset.media[0].id);
    expect(await bytesOf(await fetch(url))).toEqual(original);
    expect((await creator.assets.search({ search: '龍' })).results).toMatchObject([{ id: asset.id }]);
    const { path } = await owner.files.upload(fileOf(await sharp(original).flop().toBuffer(), 'copy.jpg'));
    expect(await owner.assets.match({ path })).toMatchObject([{ asset: { id: asset.id } }]);
    expect(await bothChecks(server, asFile(certificate), ledger)).toMatchObject(BOTH_HOLD);

    // New events and ledger records must be numbered after the restored ones.
    const next = await advance(owner, creator, await requestLicense(creator, asset), 'Production');
    await server.settle();
    expect(await bothChecks(server, asFile(await creator.licenses.getCertificate(next.id)), ledger)).toMatchObject(
      BOTH_HOLD,
    );
    await expect(server.services.db('events').delete()).rejects.toThrow('append-only');
  };
}

async function addAwkwardRows() {
  const { db } = server.services;
  await db('use_cases').where({ name: 'Stickers' }).delete();
  const counts = Array.from({ length: 1200 }, (_, n) => ({
    date: `2020-01-0${n % 3}`,
    event: n % 2 ? 'a' : 'B',
    page: `${n % 5 ? 'é' : 'E'}${n}`,
    total: n ? -n : '9223372036854775807',
  }));
  await insertMany(db, 'daily_counts', counts);
}

async function moveTo(target: Environment, name: string) {
  await server.stop();
  await createBackup(readConfig(server.environment, false), join(folder, name));
  await restoreBackup(readConfig(target, false), join(folder, name));
  expect(await contentsOf(target)).toEqual(await contentsOf(server.environment));
  await server.start(target);
}

test('a deployment moves from SQLite and disk to MySQL and S3, and back, with every row and file', async () => {
  const stillWorks = await doBusiness();
  await addAwkwardRows();

  const there = await production('there');
  await moveTo(there, 'first');
  expect(server.parts).toMatchObject({
    Database: expect.stringContaining('MySQL'),
    Files: expect.stringContaining('S3'),
  });
  await stillWorks();
  expect((await examine(server.environment)).filter(({ status }) => status === 'fault')).toEqual([]);

  await moveTo({ LICET_DATA_DIR: join(folder, 'back') }, 'second');
  await stillWorks();
});

test('a restore that MySQL refuses names the cause, starts no server, and can be run again', async () => {
  const backUpWith = async (page: string, name: string) => {
    await server.worker.stop();
    await server.services.db('daily_counts').where({ total: -1 }).update({ page });
    await createBackup(readConfig(server.environment, false), join(folder, name));
    return join(folder, name);
  };
  const target = await production('again');
  const tooLong = restoreBackup(readConfig(target, false), await backUpWith('x'.repeat(101), 'unfit'));
  await expect(tooLong).rejects.toThrow("Cannot restore the table daily_counts: Data too long for column 'page'");

  const mended = await backUpWith('short', 'fit');
  const source = await contentsOf(server.environment);
  await expect(server.restart(target)).rejects.toThrow('A restore into this database has not finished');
  await restoreBackup(readConfig(target, false), mended);
  expect(await contentsOf(target)).toEqual(source);
});
