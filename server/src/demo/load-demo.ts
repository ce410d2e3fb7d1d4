import { createHmac } from 'node:crypto';
import { noLimiter } from '../adapters/limiter';
import { longTransaction } from '../platform/database/dialect';
import type { Keyring } from '../platform/keyring';
import type { Services } from '../platform/services';
import { actOnCopies } from './act-on-copies';
import { arrangeCatalogues } from './arrange-catalogues';
import { ACCOUNTS } from './catalog/accounts';
import { ARTIST_ASSETS } from './catalog/artist-assets';
import { assetIdOf } from './catalog/listing';
import { STORIES } from './catalog/stories';
import { STUDIO_ASSETS } from './catalog/studio-assets';
import { fillBells } from './fill-bells';
import { findCopies } from './find-copies';
import { flaggedUpload, passOverUploads } from './flagged-upload';
import { importSales } from './import-sales';
import { likesAndFollows, scoreHistory } from './likes-and-follows';
import { applyPassword, assertAddressesAreFree, openAccounts } from './open-accounts';
import { runThePlatform } from './operator';
import { playStory } from './play-story';
import { privateDeals } from './private-deals';
import { publishAssets } from './publish-assets';
import { publishMedia } from './publish-media';
import { requestInProgress } from './request-in-progress';
import type { Stage } from './requests';
import { settleAccounts } from './settle-accounts';
import { tendAssets } from './tend-assets';
import { playTimeline } from './timeline';
import { pausedWatch } from './watch';
import { pausedWebhook } from './webhook';

const ACCOUNTS_OPENED_DAYS_AGO = 310;

export interface Demo {
  password: string;
  accounts: { email: string; description: string }[];
}

/** Loads the demo once. It is one transaction, so a start that is killed leaves no half of it behind. */
export async function loadDemo(services: Services, options: { origin: string; password?: string }): Promise<Demo> {
  const password = options.password ?? generatedPassword(services.keyring);
  // The demo's history cannot wait for a scanner that is away. Its files then say that they were not scanned.
  const scanner = (await services.scanner?.isUp()) ? services.scanner : undefined;
  await longTransaction(services.db, async (db) => {
    // Servers that start together take turns on rows that every database has.
    await db('signing_keys').select('purpose').forUpdate();
    const stage = { ...services, db, scanner, limiter: noLimiter, origin: options.origin };
    if (await isLoaded(stage)) await applyPassword(stage, password);
    else await playHistory(stage, password);
  });
  return { password, accounts: Object.values(ACCOUNTS).map(({ email, description }) => ({ email, description })) };
}

/** Asks the event log, which keeps its rows whatever people have since done to the demo. */
async function isLoaded({ db }: Services): Promise<boolean> {
  const subject_id = assetIdOf(STUDIO_ASSETS.cloudForest);
  return (await db('events').where({ subject_id }).first('id')) !== undefined;
}

async function playHistory(stage: Stage, password: string): Promise<void> {
  await assertAddressesAreFree(stage);
  await playTimeline(stage, [
    { daysAgo: ACCOUNTS_OPENED_DAYS_AGO, play: (past) => openAccounts(past, password) },
    ...runThePlatform,
    ...(await publishAssets('studio', Object.values(STUDIO_ASSETS))),
    ...(await publishAssets('artist', Object.values(ARTIST_ASSETS))),
    ...publishMedia,
    ...arrangeCatalogues,
    ...tendAssets,
    flaggedUpload,
    ...STORIES.flatMap(playStory),
    ...settleAccounts(stage.clock.now()),
    requestInProgress,
    importSales,
    pausedWebhook,
    pausedWatch,
    ...privateDeals,
    ...likesAndFollows,
    ...findCopies,
    ...actOnCopies,
  ]);
  await fillBells(stage);
  await passOverUploads(stage);
  await scoreHistory(stage);
}

/** Derived from this installation's keys, so it is the same at each start without being stored. */
function generatedPassword(keyring: Keyring): string {
  const digest = createHmac('sha256', keyring.secret('tokens')).update('demo password').digest('hex');
  return [0, 4, 8, 12].map((start) => digest.slice(start, start + 4)).join('-');
}
