import { join } from 'node:path';
import { pino } from 'pino';
import { migrationSource } from '../../migrations';
import { openChain } from './adapters/chain/chain';
import { findFfmpeg } from './adapters/ffmpeg';
import { memoryLimiter, noLimiter } from './adapters/limiter';
import { folderMailer, smtpMailer } from './adapters/mail';
import { guardedOutbound } from './adapters/outbound/outbound';
import { type Resolve, systemResolver } from './adapters/outbound/resolver';
import type { SharedRedis } from './adapters/redis/redis';
import { openSignInProviders } from './adapters/sign-in/open-providers';
import { clamdScanner } from './adapters/scanner/clamd';
import type { Scanner } from './adapters/scanner/scanner';
import { openStorage } from './adapters/storage/open-storage';
import type { Storage } from './adapters/storage/storage';
import { type Config, scannerAddress } from './config';
import { type DataFolder, prepareDataFolder, storedSecretKey } from './data-folder';
import { systemClock } from './platform/clock';
import { type Database, type DatabaseWait, openDatabase } from './platform/database/connection';
import { migrate } from './platform/database/migrate';
import { watchFeed } from './platform/events/feed-watcher';
import { openKeyring } from './platform/keyring';
import { logOutput, withoutRepeatedOutages } from './platform/log-output';
import { openMatcher } from './platform/matching/matcher';
import { reasonOf, safeSerializers } from './platform/safe-errors';
import type { Services } from './platform/services';

export interface Runtime {
  services: Services;
  /** One start-up line for each part. */
  parts: Record<string, string>;
  close(): Promise<void>;
}

/** Parts that a test replaces. */
export type Overrides = Partial<Pick<Services, 'clock' | 'log' | 'chain'>> & {
  print?: (line: string) => void;
  resolve?: Resolve;
  /** Ends the wait for a database that is away. */
  stopping?: AbortSignal;
};

export async function openMigratedDatabase(config: Config, wait?: DatabaseWait): Promise<Database & DataFolder> {
  const folder = await prepareDataFolder(config.LICET_DATA_DIR);
  const database = await openDatabase(config.DATABASE_URL, config.LICET_DATA_DIR, wait);
  try {
    await migrate(database.db, migrationSource);
    return { ...database, ...folder };
  } catch (error) {
    await database.db.destroy();
    throw error;
  }
}

async function describeScanner(scanner: Scanner | undefined): Promise<string> {
  if (!scanner) return 'none, so files are labelled "not scanned"';
  return (await scanner.isUp())
    ? scanner.description
    : `${scanner.description} does not answer, so new files will wait`;
}

function describeChecked(part: Storage | SharedRedis): Promise<string> {
  return part.check().then(() => part.description, reasonOf);
}

/** Opens every part that the settings name. */
export async function openRuntime(config: Config, overrides: Overrides = {}): Promise<Runtime> {
  const print = overrides.print ?? console.log;
  const wait = { seconds: config.LICET_DATABASE_WAIT_SECONDS, print, signal: overrides.stopping };
  const { db, description, tempDir } = await openMigratedDatabase(config, wait);
  let redis: SharedRedis | undefined;
  try {
    const clock = overrides.clock ?? systemClock;
    const level = config.LICET_LOG_LEVEL ?? (config.demo ? 'warn' : 'info');
    const logging = { level, hooks: withoutRepeatedOutages(), serializers: safeSerializers(config) };
    const log = overrides.log ?? pino(logging, logOutput(process.stderr.fd));
    const storage = await openStorage(config);
    const clamd = scannerAddress(config);
    const scanner = clamd ? clamdScanner(clamd) : undefined;
    const ffmpeg = await findFfmpeg(config.FFMPEG_PATH);
    const publicUrl = config.LICET_PUBLIC_URL ?? `http://${config.HOST}:${config.PORT}`;
    const from = config.SMTP_FROM ?? `Licet <licet@${new URL(publicUrl).hostname}>`;
    const mail = config.SMTP_URL
      ? smtpMailer(config.SMTP_URL, from)
      : folderMailer(join(config.LICET_DATA_DIR, 'mail'), from, print);
    if (config.REDIS_URL) redis = await (await import('./adapters/redis/redis')).openRedis(config.REDIS_URL, log);
    const limiter = config.LICET_RATE_LIMITS ? (redis?.limiter ?? memoryLimiter()) : noLimiter;
    const signInProviders = await openSignInProviders(config);
    const masterKey = config.LICET_SECRET_KEY ?? (await storedSecretKey(config.LICET_DATA_DIR));
    const keyring = await openKeyring(db, masterKey, clock);
    const chain =
      overrides.chain ??
      (await openChain({
        rpcUrl: config.CHAIN_RPC_URL,
        privateKey: config.CHAIN_PRIVATE_KEY,
        explorerUrl: config.CHAIN_EXPLORER_URL,
        confirmations: config.CHAIN_CONFIRMATIONS,
        maxFeeGwei: config.CHAIN_MAX_FEE_GWEI,
      }));
    const matcher = config.LICET_MATCHING ? openMatcher(config.LICET_DATA_DIR, log) : undefined;
    const feed = watchFeed(db, log, redis?.feedSignal);
    const settings = {
      demo: config.demo,
      publicUrl,
      maxUploadBytes: config.LICET_MAX_UPLOAD_BYTES,
      maxAccountBytes: config.LICET_MAX_ACCOUNT_BYTES,
      tempDir,
    };

    return {
      services: {
        db,
        storage,
        scanner,
        ffmpeg,
        matcher,
        chain,
        mail,
        outbound: guardedOutbound(config.LICET_OUTBOUND_ALLOW, overrides.resolve ?? systemResolver),
        limiter,
        redis,
        signInProviders,
        feed,
        keyring,
        clock,
        log,
        settings,
      },
      parts: {
        Database: description,
        Files: await describeChecked(storage),
        ...(redis && { Redis: await describeChecked(redis) }),
        Jobs: redis ? 'from the outbox table, handed out by BullMQ' : 'in this process, from the outbox table',
        'Live events': redis ? 'announced through Redis' : 'read from the database every second',
        'Rate limits': limiter === noLimiter ? 'off' : `counted in ${redis ? 'Redis' : 'this process'}`,
        Chain: chain.description,
        Mail: mail.description,
        'Sign-in': ['password', ...signInProviders.map(({ description }) => description)].join(', '),
        Scanner: await describeScanner(scanner),
        ffmpeg: ffmpeg?.description ?? 'none, so audio and video get no previews',
        Matching: matcher?.description ?? 'off',
      },
      async close(): Promise<void> {
        await matcher?.close();
        await chain.close();
        storage.close?.();
        await redis?.close();
        await db.destroy();
      },
    };
  } catch (error) {
    await redis?.close();
    await db.destroy();
    throw error;
  }
}
