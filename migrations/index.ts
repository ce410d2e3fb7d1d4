import type { Knex } from 'knex';
import * as platform from './001-platform';
import * as accounts from './002-accounts';
import * as assets from './003-assets';
import * as terms from './004-terms';
import * as licenses from './005-licenses';
import * as trace from './006-trace';
import * as ledger from './007-ledger';
import * as signIn from './008-sign-in';
import * as apiKeys from './009-api-keys';
import * as operator from './010-operator';
import * as notifications from './011-notifications';
import * as uploads from './012-uploads';
import * as catalogue from './013-catalogue';
import * as discovery from './014-discovery';
import * as downloads from './015-downloads';
import * as audit from './016-audit';
import * as grants from './017-grants';
import * as traceEvents from './018-trace-events';
import * as revenueImports from './019-revenue-imports';
import * as royalties from './020-royalties';
import * as webhooks from './021-webhooks';
import * as fingerprints from './022-fingerprints';
import * as flaggedUploads from './023-flagged-uploads';
import * as locations from './024-locations';
import * as findings from './025-findings';
import * as watches from './026-watches';
import * as enforcement from './027-enforcement';

/** Listed here, not read from the folder, so that they survive bundling. There is no way down but a backup. */
const migrations: [name: string, migration: Pick<Knex.Migration, 'up'>][] = [
  ['001-platform', platform],
  ['002-accounts', accounts],
  ['003-assets', assets],
  ['004-terms', terms],
  ['005-licenses', licenses],
  ['006-trace', trace],
  ['007-ledger', ledger],
  ['008-sign-in', signIn],
  ['009-api-keys', apiKeys],
  ['010-operator', operator],
  ['011-notifications', notifications],
  ['012-uploads', uploads],
  ['013-catalogue', catalogue],
  ['014-discovery', discovery],
  ['015-downloads', downloads],
  ['016-audit', audit],
  ['017-grants', grants],
  ['018-trace-events', traceEvents],
  ['019-revenue-imports', revenueImports],
  ['020-royalties', royalties],
  ['021-webhooks', webhooks],
  ['022-fingerprints', fingerprints],
  ['023-flagged-uploads', flaggedUploads],
  ['024-locations', locations],
  ['025-findings', findings],
  ['026-watches', watches],
  ['027-enforcement', enforcement],
];

type Entry = (typeof migrations)[number];

export const migrationSource: Knex.MigrationSource<Entry> = {
  getMigrations: () => Promise.resolve(migrations),
  getMigrationName: ([name]) => name,
  getMigration: ([name, { up }]) =>
    Promise.resolve({ up, down: () => Promise.reject(new Error(`${name} cannot be undone. Restore a backup.`)) }),
};
