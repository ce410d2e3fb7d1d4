import { createHash, randomUUID } from 'node:crypto';
import { existsSync, mkdtempSync } from 'node:fs';
import { appendFile, cp, mkdir, readdir, readFile, rm, stat, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, afterEach, beforeAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { migrationSource } from '../../../migrations';
import * as stores from '../../src/adapters/storage/open-storage';
import type { Storage } from '../../src/adapters/storage/storage';
import { type BackupOptions, createBackup } from '../../src/backup/create-backup';
import { restoreBackup } from '../../src/backup/restore-backup';
import { type Environment, readConfig } from '../../src/config';
import { MINUTE } from '../../src/platform/clock';
import { openDatabase } from '../../src/platform/database/connection';
import { firstMigrations, migrate } from '../../src/platform/database/migrate';
import { certificateHolds, externalChain } from '../support/chain';
import { contentsOf } from '../support/contents';
import { dealIn, publish } from '../support/deals';
import { bytesOf, picture } from '../support/files';
import { foundStudio, password, signUp, visitor } from '../support/people';
import { useServer } from '../support/server';
import { runCommand } from '../support/server-command';
import { append, startUpload } from '../support/tus';
import { turnOnTwoStep } from '../support/two-step';

const server = useServer();
const root = mkdtempSync(join(tmpdir(), 'licet-backups-'));
afterEach(() => vi.restoreAllMocks());
afterAll(() => rm(root, { recursive: true }));

const newPath = () => join(root, randomUUID());
const newPlace = () => ({ LICET_DATA_DIR: newPath() });
const restore = (folder: string, env: Environment) => restoreBackup(readConfig(env, false), folder);

async function backUp(env = server.environment, options?: BackupOptions) {
  // In one thread, SQLite's two writers would wait for each other.
  await server.worker.stop();
  const folder = newPath();
  await createBackup(readConfig(env, false), folder, options);
  return folder;
}

async function serveFrom(env: Environment) {
  onTestFinished(() => server.restart());
  await server.restart(env);
}

/** Changes the store that the next backup or restore opens. */
function withStore(change: (real: Storage) => Partial<Storage>) {
  const open = stores.openStorage;
  vi.spyOn(stores, 'openStorage').mockImplementationOnce(async (config) => {
    const real = await open(config);
    return { ...real, ...change(real) };
  });
}

let whole: string;
beforeAll(async () => {
  await publish(server, await signUp(server));
  whole = await backUp();
});

test('the commands back up a server that is being written to, privately, and restore what it had', async () => {
  await server.restart();
  const person = await signUp(server);
  const [folder, target] = [newPath(), newPlace()];
  const write = () => person.projects.create({ name: 'A game', useCase: 'Games' });
  const first = await write();
  let isRunning = true;
  const command = runCommand(['backup', folder], server.environment).finally(() => (isRunning = false));
  while (isRunning) await write();
  expect(await command).toMatchObject({ code: 0, output: expect.stringContaining('Secret key  in the backup') });
  for (const name of ['.', ...(await readdir(folder, { recursive: true }))]) {
    expect((await stat(join(folder, name))).mode & 0o077, name).toBe(0);
  }

  expect((await runCommand(['restore', '--check', folder], target)).output).toContain('The backup is whole');
  expect((await runCommand(['restore', folder], target)).code).toBe(0);
  await serveFrom(target);
  const { db } = server.services;
  const projects = await db('projects').orderBy('id').pluck('id');
  expect(projects).toContain(first.id);
  expect(await db('events').where({ type: 'project.created' }).orderBy('subject_id').pluck('subject_id')).toEqual(
    projects,
  );
});

test('files that the server drops during a backup are in it, and leave the store afterwards', async () => {
  const admin = await foundStudio(server);
  const setLogo = async () =>
    admin.organizations.setLogo(admin.accountId, { path: (await admin.files.upload(await picture())).path });
  const { logoUrl } = await setLogo();
  const bytes = await bytesOf(await picture());
  const upload = await startUpload(admin, bytes.length);
  await append(admin, upload.id, 0, bytes);
  const finish = async () => {
    await admin.files.finishUpload(upload.id);
    await server.settle();
    return (await admin.files.finishUpload(upload.id)).file;
  };

  withStore((real) => ({
    async *keys() {
      await setLogo();
      await finish();
      yield* real.keys();
    },
  }));
  const folder = await backUp();
  const held = async () =>
    Object.keys((await contentsOf(server.environment)).files).filter((key) => /^(logos|parts)/.test(key));
  expect(await held()).toHaveLength(3);
  server.advanceClock(MINUTE);
  await server.settle();
  expect(await held()).toHaveLength(1);

  const target = newPlace();
  await restore(folder, target);
  await serveFrom(target);
  expect((await fetch(new URL(logoUrl!, server.origin))).status).toBe(200);
  expect(await finish()).toMatchObject({ sha256: createHash('sha256').update(bytes).digest('hex') });
});

describe('a backup', () => {
  test('overwrites nothing', async () => {
    const config = readConfig(server.environment, false);
    for (const taken of [whole, join(whole, 'manifest.json')]) {
      await expect(createBackup(config, taken)).rejects.toThrow('already holds something');
    }
    await restore(whole, newPlace());
  });

  test('refuses settings that lead to no database or the wrong key, and reports a store without the uploads', async () => {
    await expect(backUp(newPlace())).rejects.toThrow('There is no database in');
    await expect(backUp({ ...server.environment, LICET_SECRET_KEY: 'x'.repeat(32) })).rejects.toThrow('does not open');
    withStore(() => ({ async *keys() {} }));
    const { lacking } = await createBackup(readConfig(server.environment, false), newPath());
    expect(lacking).toEqual({ count: expect.any(Number), example: expect.stringMatching(/^originals\//) });
  });

  test('that fails leaves neither a part of itself nor its hold on the files', async () => {
    withStore(() => ({ read: () => Promise.reject(new Error('The store is away.')) }));
    const folder = newPath();
    await expect(createBackup(readConfig(server.environment, false), folder)).rejects.toThrow('The store is away.');
    expect(await readdir(folder)).toEqual([]);
    expect(await server.services.db('options').whereLike('name', 'backup%')).toEqual([]);
  });
});

describe('a restore', () => {
  const edit = async (file: string, change: (text: string) => string) =>
    writeFile(file, change(await readFile(file, 'utf8')));
  const anyOriginal = async (folder: string) =>
    join(folder, /files\/originals\S+/.exec(await readFile(join(folder, 'SHA256SUMS'), 'utf8'))![0]);
  async function rewriteManifest(folder: string, change: (text: string) => string) {
    await edit(join(folder, 'manifest.json'), change);
    const hash = createHash('sha256')
      .update(await readFile(join(folder, 'manifest.json')))
      .digest('hex');
    await edit(join(folder, 'SHA256SUMS'), (text) => text.replace(/\w+(?= {2}manifest)/, hash));
  }

  const harms: [string, (folder: string) => Promise<unknown>, RegExp][] = [
    ['a changed file', async (at) => appendFile(await anyOriginal(at), 'x'), /files\/originals\S+ was changed/],
    ['a lost file', async (at) => rm(await anyOriginal(at)), /files\/originals\S+ is missing/],
    ['a table cut short', (at) => truncate(join(at, 'tables/users.jsonl.gz'), 30), /users.jsonl.gz was changed or cut/],
    ['a list cut short', (at) => truncate(join(at, 'SHA256SUMS'), 20), /line 1 of SHA256SUMS/],
    [
      'a list that lost a line',
      (at) => edit(join(at, 'SHA256SUMS'), (text) => text.replace(/.* files\/.*\n/, '')),
      /lists \d+ files instead of/,
    ],
    [
      'a path that leads outside',
      (at) => appendFile(join(at, 'SHA256SUMS'), `${'0'.repeat(64)}  files/../../x\n`),
      /does not know/,
    ],
    [
      'a changed manifest',
      (at) => edit(join(at, 'manifest.json'), (text) => text.replace('"rows":', '"rows":1')),
      /manifest.json was changed/,
    ],
    ['a manifest cut short', (at) => truncate(join(at, 'manifest.json'), 50), /manifest.json cannot be read/],
    ['no manifest', (at) => rm(join(at, 'manifest.json')), /never finished/],
    [
      'a newer format',
      (at) => rewriteManifest(at, (text) => text.replace('"format":1', '"format":2')),
      /newer release.*format 2/,
    ],
    [
      'a newer schema',
      (at) => rewriteManifest(at, (text) => text.replace('],"tables"', ',"999-later"$&')),
      /newer release.*999-later/,
    ],
    ['no folder', (at) => rm(at, { recursive: true }), /Cannot read the folder/],
  ];
  test.each(harms)('refuses a backup with %s, before it writes anything', async (_name, harm, cause) => {
    const [folder, target] = [newPath(), newPlace()];
    await cp(whole, folder, { recursive: true });
    await harm(folder);
    await expect(restore(folder, target)).rejects.toThrow(cause);
    expect(existsSync(target.LICET_DATA_DIR)).toBe(false);
  });

  test('overwrites neither a database nor a store', async () => {
    await server.worker.stop();
    const before = await contentsOf(server.environment);
    await expect(restore(whole, server.environment)).rejects.toThrow('The database is not empty');
    expect(await contentsOf(server.environment)).toEqual(before);

    const target = newPlace();
    await cp(join(server.dataDir, 'files'), join(target.LICET_DATA_DIR, 'files'), { recursive: true });
    await expect(restore(whole, target)).rejects.toThrow('The file store is not empty');
    expect(await contentsOf(target)).toEqual({ tables: {}, files: before.files });
  });

  test('that fails halfway starts no server, and can be run again', async () => {
    const [target, direct] = [newPlace(), newPlace()];
    let written = 0;
    withStore((real) => ({
      write: (key, content) => (written++ < 2 ? real.write(key, content) : Promise.reject(new Error('Disk full.'))),
    }));
    await expect(restore(whole, target)).rejects.toThrow(/Disk full.\nThe restore is unfinished/);
    await expect(serveFrom(target)).rejects.toThrow('A restore into this database has not finished');

    await restore(whole, target);
    await restore(whole, direct);
    expect(await contentsOf(target)).toEqual(await contentsOf(direct));
  });

  test('brings a backup of an older schema up to date', async () => {
    const [old, target] = [newPlace(), newPlace()];
    await mkdir(old.LICET_DATA_DIR);
    const { db } = await openDatabase(undefined, old.LICET_DATA_DIR);
    await migrate(db, firstMigrations(migrationSource, 17));
    await db('accounts').insert({ id: 'a', type: 'user', display_name: 'A', name_key: 'a', created_at: 1 });
    await db('users').insert({ id: 'a', email: 'a@example.test' });
    await db('offers').insert({
      id: 'o',
      licensor_id: 'a',
      status: 'Open',
      message: '',
      created_by: 'a',
      created_at: 1,
    });
    await restore(await backUp(old), target);
    expect(await db('knex_migrations')).toHaveLength(17);

    await migrate(db, migrationSource).finally(() => db.destroy());
    const { tables } = await contentsOf(target);
    expect(tables).toMatchObject({ offers: [expect.stringContaining('["id","o"]')], takedowns: [] });
    expect(tables).toEqual((await contentsOf(old)).tables);
  });
});

describe('the secret key', () => {
  test('from the environment stays out of a backup unless it is asked for, and a restore then needs it', async () => {
    const keyed = { ...newPlace(), LICET_SECRET_KEY: randomUUID() };
    await restore(whole, keyed);
    const folder = await backUp(keyed);
    expect(await readdir(folder)).not.toContain('secret.key');
    for (const LICET_SECRET_KEY of [undefined, randomUUID()]) {
      await expect(restore(folder, { ...newPlace(), LICET_SECRET_KEY })).rejects.toThrow(
        'does not hold its secret key',
      );
    }
    await restore(folder, { ...keyed, ...newPlace() });

    const target = newPlace();
    await restore(await backUp(keyed, { includeSecretKey: true }), target);
    expect(await readFile(join(target.LICET_DATA_DIR, 'secret.key'), 'utf8')).toBe(`${keyed.LICET_SECRET_KEY}\n`);
  });

  test("of the target takes the place of the backup's, and tokens and two-step codes go on working", async () => {
    const person = await signUp(server);
    const { nextCode } = await turnOnTwoStep(server, person);
    const target = { ...newPlace(), LICET_SECRET_KEY: randomUUID() };
    expect(await restore(await backUp(), target)).toMatchObject({ isResealed: true });
    await serveFrom(target);
    await person.projects.create({ name: 'A game', useCase: 'Games' });
    await visitor(server).auth.login({ email: person.email, password, code: nextCode() });
    expect(existsSync(join(target.LICET_DATA_DIR, 'secret.key'))).toBe(false);
  });
});

test('a record that reached a public chain after the backup is certified after a restore too', async () => {
  const chain = await externalChain();
  await serveFrom({ ...newPlace(), ...chain.env });
  await publish(server, await signUp(server));
  await server.worker.stop();
  chain.breakWith(() => 'refuse');
  const { creator, license } = await dealIn(server, 'Development');
  await server.settle();
  const folder = await backUp();
  const certified = async () => {
    server.advanceClock(MINUTE);
    await server.settle();
    const certificate = await creator.licenses.getCertificate(license.id);
    return certificateHolds(certificate, await creator.ledger.get(), chain.provider);
  };
  chain.breakWith(undefined);
  expect(await certified()).toBe(true);

  const target = newPlace();
  await restore(folder, target);
  await server.restart({ ...target, ...chain.env });
  expect(await certified()).toBe(true);
});
