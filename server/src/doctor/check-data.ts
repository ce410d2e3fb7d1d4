// The checks of what Licet keeps: the data folder, the database, the secret key, the files, the jobs and
// the accounts.
import { existsSync } from 'node:fs';
import { access, constants, stat, statfs } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { migrationSource } from '../../../migrations';
import { openStorage } from '../adapters/storage/open-storage';
import { isMissingObject, type Storage } from '../adapters/storage/storage';
import type { Config } from '../config';
import { findSecretKey, keyFile } from '../data-folder';
import { ACCOUNTS } from '../demo/catalog/accounts';
import { contentKey } from '../features/files/receive-file';
import { readJobBacklog } from '../features/system/backlog';
import { MINUTE } from '../platform/clock';
import { sumOf } from '../platform/collections';
import { unprotectedTables } from '../platform/database/append-only';
import type { Database, Queryable } from '../platform/database/connection';
import { appliedMigrations, lackingMigrations } from '../platform/database/migrate';
import { describeServer } from '../platform/database/whole-tables';
import { newId } from '../platform/ids';
import { assertKeyOpens } from '../platform/keyring';
import { fault, ok, skipped, type Verdict, warning } from './finding';

const FULL_BYTES = 100e6;
const OLDEST_TESTED = { MySQL: '8.4', MariaDB: '10.11', SQLite: '3' };
const LONGEST_WAIT_MS = 15 * MINUTE;

export async function checkDataFolder({ LICET_DATA_DIR, LICET_MAX_UPLOAD_BYTES }: Config): Promise<Verdict> {
  let nearest = LICET_DATA_DIR;
  while (!existsSync(nearest)) nearest = dirname(nearest);
  if (!(await stat(nearest)).isDirectory()) throw new Error(`${nearest} is not a folder.`);
  await access(nearest, constants.R_OK | constants.W_OK | constants.X_OK);

  const { bavail, bsize } = await statfs(nearest);
  const free = bavail * bsize;
  const state = nearest === LICET_DATA_DIR ? '' : ' will be made at the first start, and';
  const finding = `${LICET_DATA_DIR}${state} has ${(free / 1e9).toFixed(1)} GB free.`;
  if (free < FULL_BYTES) return fault(finding, 'Free some space, or enlarge the disk.');
  if (free >= 2 * LICET_MAX_UPLOAD_BYTES) return ok(finding);
  return warning(finding, 'The largest upload needs twice its size. Free some space, or lower LICET_MAX_UPLOAD_BYTES.');
}

export async function checkDatabase(database: Database | undefined): Promise<Verdict> {
  if (!database) return ok('SQLite. The first start makes it.');
  const { db, description } = database;
  const { product, version } = await describeServer(db);
  const finding = `${description} (${product} ${version})`;
  const lacking = await lackingMigrations(db, migrationSource);

  if (version.localeCompare(OLDEST_TESTED[product], 'en', { numeric: true }) < 0) {
    return warning(`${finding} is older than any that Licet is tested on.`, `Upgrade to ${OLDEST_TESTED[product]}.`);
  }
  if ((await appliedMigrations(db)).length === 0)
    return ok(`${finding} is empty. The first start or a restore fills it.`);
  if (lacking.length > 0) {
    return warning(
      `${finding} lacks ${lacking.length} of the migrations.`,
      'The next start applies them. Back up first.',
    );
  }
  const unprotected = await unprotectedTables(db);
  if (unprotected.length === 0) return ok(`${finding} is up to date.`);
  return warning(
    `${finding} lacks the triggers that keep ${unprotected.join(', ')} from being changed.`,
    'Give its user the TRIGGER right, turn on log_bin_trust_function_creators, and run licet-server migrate.',
  );
}

export async function checkSecretKey(config: Config, db: Queryable | undefined): Promise<Verdict> {
  const key = await findSecretKey(config);
  if (!db || !(await db.schema.hasTable('signing_keys'))) return skipped('There are no signing keys to try it on.');
  await assertKeyOpens(db, key);
  if (!key) return ok('The first start makes one.');
  if (config.LICET_SECRET_KEY) return ok('LICET_SECRET_KEY opens the database.');
  const file = keyFile(config.LICET_DATA_DIR);
  const isShared = process.platform !== 'win32' && ((await stat(file)).mode & 0o077) !== 0;
  return isShared ? warning(`Others can read ${file}.`, 'Run chmod 600 on it.') : ok(`${file} opens the database.`);
}

export async function checkFiles(config: Config, db: Queryable | undefined): Promise<Verdict> {
  const storage = await openStorage(config);
  try {
    const missing = db && (await newestUploadIfMissing(db, storage));
    if (missing) {
      return fault(
        `${storage.description} lacks ${missing}, which the database names.`,
        'Set LICET_DATA_DIR or the S3 settings to the store that belongs to this database, or restore a backup.',
      );
    }
    const isMade = ['files', 'tmp'].every((name) => existsSync(join(config.LICET_DATA_DIR, name)));
    if (!config.S3_BUCKET && !isMade) return ok(`${storage.description} will be made when it is needed.`);
    await storage.check();
    await tryObject(storage);
    return ok(`${storage.description} wrote, read and deleted a test file.`);
  } finally {
    storage.close?.();
  }
}

async function newestUploadIfMissing(db: Queryable, storage: Storage): Promise<string | undefined> {
  const file = await db('files').whereNotNull('used_at').whereNull('erased_at').orderBy('used_at', 'desc').first('id');
  if (!file) return undefined;
  try {
    await storage.size(contentKey(file.id));
    return undefined;
  } catch (error) {
    if (isMissingObject(error)) return contentKey(file.id);
    throw error;
  }
}

async function tryObject(storage: Storage): Promise<void> {
  const key = `doctor/test-${newId()}`;
  await storage.write(key, Readable.from([Buffer.from(key)]));
  try {
    if ((await text(await storage.read(key))) !== key) throw new Error('A test file came back changed.');
  } finally {
    await storage.remove(key);
  }
}

export async function checkJobs(db: Queryable | undefined): Promise<Verdict> {
  if (!db) return skipped('It needs a database that is up to date.');
  const now = Date.now();
  const backlog = await readJobBacklog(db, now);
  const [due, failed] = [backlog.filter((row) => row.state === 'due'), backlog.filter((row) => row.state === 'failed')];
  const total = (rows: typeof backlog): number => sumOf(rows, (row) => row.total);
  const waitedMs = now - Math.min(now, ...due.map((row) => row.earliestRunAt));
  const finding = `${total(due)} due, ${total(failed)} failed.`;

  if (waitedMs > LONGEST_WAIT_MS) {
    return fault(
      `${finding} The oldest has waited ${Math.floor(waitedMs / MINUTE)} minutes.`,
      'Start a server or a worker. If one is running, add workers.',
    );
  }
  if (failed.length === 0) return ok(finding);
  return warning(
    `${finding} They are ${failed.map(({ kind }) => kind).join(', ')}.`,
    'Read their causes in the operator console, and run them again there.',
  );
}

/** A restore brings the demo's accounts along, and one of them is an operator. */
export async function checkAccounts(db: Queryable | undefined): Promise<Verdict> {
  if (!db) return skipped('It needs a database that is up to date.');
  const emails = Object.values(ACCOUNTS).map(({ email }) => email);
  const enabled = await db('users')
    .join('accounts', 'accounts.id', 'users.id')
    .whereIn('users.email', emails)
    .whereNull('accounts.disabled_at')
    .orderBy('users.email')
    .pluck<string[]>('users.email');
  if (enabled.length === 0) return ok("None of the demo's can sign in.");
  return warning(
    `The demo's accounts can sign in: ${enabled.join(', ')}.`,
    'Outside the demo, run licet-server create-operator, and disable them in the operator console.',
  );
}
