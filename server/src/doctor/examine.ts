import { migrationSource } from '../../../migrations';
import { type Config, type Environment, readConfig } from '../config';
import { lacksDatabaseFile } from '../data-folder';
import { SECOND } from '../platform/clock';
import { openDatabase } from '../platform/database/connection';
import { lackingMigrations } from '../platform/database/migrate';
import { succeedsWithin, within } from '../platform/deadline';
import { Mendable } from '../platform/mendable';
import { reasonOf, secretHider } from '../platform/safe-errors';
import { checkAccounts, checkDatabase, checkDataFolder, checkFiles, checkJobs, checkSecretKey } from './check-data';
import { checkChain, checkFfmpeg, checkMail, checkPublicUrl, checkRedis, checkScanner } from './check-neighbours';
import { type Check, fault, ok, type Verdict, warning } from './finding';

/** A part, its check, and what to do if that throws or takes too long. */
type Examination = [part: string, verdict: Promise<Verdict>, remedy: string];

/** Checks every part at once, and changes nothing. A check that outlasts `patienceMs` is left behind. */
export async function examine(environment: Environment, patienceMs: number = 15 * SECOND): Promise<Check[]> {
  let config: Config;
  try {
    config = readConfig(environment, false);
  } catch (error) {
    const remedy = 'Correct it as docs/settings.md says. The other parts are checked once the settings are valid.';
    return reasonOf(error)
      .split('\n')
      .map((finding) => ({ part: 'settings', ...fault(finding, remedy) }));
  }

  const opening = lacksDatabaseFile(config)
    ? Promise.resolve(undefined)
    : openDatabase(config.DATABASE_URL, config.LICET_DATA_DIR);
  // A database that is away must leave the other checks their time.
  const reached = within(patienceMs / 2, opening).then(
    (database) => database?.db,
    () => undefined,
  );
  const upToDate = reached
    .then(async (db) => (db && (await lackingMigrations(db, migrationSource)).length === 0 ? db : undefined))
    .catch(() => undefined);

  const examinations: Examination[] = [
    ['data-folder', checkDataFolder(config), 'Set LICET_DATA_DIR to a folder that this user can write to.'],
    ['database', opening.then(checkDatabase), 'Check that it runs, and that DATABASE_URL names the right one.'],
    ['secret-key', reached.then((db) => checkSecretKey(config, db)), 'Check that this user can read secret.key.'],
    ['files', upToDate.then((db) => checkFiles(config, db)), 'Check that the store runs, its settings and its rights.'],
    ['jobs', upToDate.then(checkJobs), 'Mend the database first.'],
    ['accounts', upToDate.then(checkAccounts), 'Mend the database first.'],
    ['redis', checkRedis(config), 'Check that it runs, and the address and password in REDIS_URL.'],
    ['scanner', upToDate.then((db) => checkScanner(config, db)), 'Start clamd, or correct CLAMD_ADDRESS.'],
    ['chain', upToDate.then((db) => checkChain(config, db)), 'Check the node, CHAIN_RPC_URL and CHAIN_PRIVATE_KEY.'],
    ['mail', checkMail(config), 'Check the mail server, and the address and password in SMTP_URL.'],
    ['ffmpeg', checkFfmpeg(config), 'Install it again, or correct FFMPEG_PATH.'],
    ['public-url', checkPublicUrl(config), 'Correct LICET_PUBLIC_URL.'],
  ];

  const hide = secretHider(config);
  const checks = await Promise.all(
    examinations.map(async ([part, verdict, remedy]): Promise<Check> => {
      const found = await within(patienceMs, verdict).catch((error: unknown) =>
        error instanceof Mendable ? fault(error.finding, error.remedy) : fault(reasonOf(error), remedy),
      );
      return { part, ...found, finding: hide(found.finding).replace(/\p{Cc}+/gu, ' ') };
    }),
  );
  const closing = opening.then((database) => database?.db.destroy());
  await succeedsWithin(SECOND, closing);
  const stray = config.warnings.map((finding) =>
    warning(finding, 'Correct or remove it. docs/settings.md lists them all.'),
  );
  const settings = stray.length > 0 ? stray : [ok('All are valid.')];
  return [...settings.map((verdict) => ({ part: 'settings', ...verdict })), ...checks];
}
