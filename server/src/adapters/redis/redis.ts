// Redis only makes things quicker or shared. Nothing is lost with it, and every user of it carries on without it.
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { Redis, type RedisOptions } from 'ioredis';
import type { Logger } from 'pino';
import { RateLimiterMemory, RateLimiterRedis } from 'rate-limiter-flexible';
import { MINUTE, SECOND } from '../../platform/clock';
import { errorCode } from '../../platform/error-code';
import type { Signal } from '../../platform/events/feed-watcher';
import { type Limiter, limiterOf } from '../limiter';
import { type JobQueue, openJobQueue } from './job-queue';

const SILENCE_MS = 2 * SECOND;

const CONNECTION = {
  connectTimeout: SILENCE_MS,
  disconnectTimeout: 0,
  retryStrategy: (attempts) => Math.min(attempts * 100, SECOND),
} satisfies RedisOptions;

/** A command fails at once rather than wait for a connection, and a silent connection is dropped. */
const IMPATIENT = {
  ...CONNECTION,
  enableOfflineQueue: false,
  maxRetriesPerRequest: 0,
  autoResendUnfulfilledCommands: false,
  socketTimeout: SILENCE_MS,
} satisfies RedisOptions;

export interface SharedRedis {
  /** It never holds a password. */
  readonly description: string;
  jobs: JobQueue;
  /** Tells every process that the feed has new entries. */
  feedSignal: Signal;
  /** Counts among all processes, and within this one while Redis is away. */
  limiter: Limiter;
  /** Rejects, saying what to mend, unless Redis answers. */
  check(): Promise<void>;
  close(): Promise<void>;
}

/** Resolves after the first try to connect, whether that worked or not. It keeps trying until it is closed. */
export async function openRedis(url: string, log: Logger): Promise<SharedRedis> {
  const { host, pathname } = new URL(url);
  const description = `Redis at ${host}${pathname.replace(/^\/$/, '')}`;
  const client = new Redis(url, IMPATIENT);
  const isUp = (): boolean => client.status === 'ready';
  let fault: string | undefined;
  let refusedAt = -Infinity;

  client.on('error', (error: Error) => {
    const isNews = fault === undefined;
    fault = error.message || errorCode(error);
    if (isNews) log.warn({ reason: fault }, 'Redis is away. Jobs come from the outbox, and rates count per process');
  });
  client.on('ready', () => {
    if (fault !== undefined) log.info('Redis is back');
    fault = undefined;
  });

  /** For a Redis that answers but refuses, as a full or read-only one does. */
  function onRefusal(error: unknown): void {
    if (!(error instanceof Error) || error.name !== 'ReplyError' || performance.now() < refusedAt + MINUTE) return;
    refusedAt = performance.now();
    log.warn({ reason: error.message }, 'Redis refused a command');
  }

  // Channels are common to all the numbered databases of one Redis.
  const channel = `licet:${client.options.db ?? 0}:feed`;
  const subscriber = new Redis(url, { ...IMPATIENT, autoResubscribe: false });
  subscriber.on('error', () => undefined).on('ready', () => void subscriber.subscribe(channel).catch(onRefusal));
  const jobs = openJobQueue({ client, patientOptions: { ...CONNECTION, url }, isUp, onRefusal });
  const counts = limiterOf(({ name, attempts, perSeconds }) => {
    const rate = { points: attempts, duration: perSeconds, keyPrefix: `licet:rate:${name}` };
    return new RateLimiterRedis({ ...rate, storeClient: client, insuranceLimiter: new RateLimiterMemory(rate) });
  });
  await once(client, 'ready', { signal: AbortSignal.timeout(2 * SILENCE_MS) }).catch(() => undefined);

  return {
    description,
    jobs,
    feedSignal: {
      send: () => void client.publish(channel, '').catch(onRefusal),
      listen: (hear) => void subscriber.on('message', hear),
    },
    limiter: {
      take: (rate, key) => counts.take(rate, digest(key)),
      giveBack: (rate, key) => counts.giveBack(rate, digest(key)),
    },
    async check() {
      try {
        await client.ping();
      } catch (cause) {
        throw new Error(
          `${description} does not answer${fault ? ` (${fault})` : ''}. Start it, or correct REDIS_URL.`,
          { cause },
        );
      }
    },
    async close() {
      await jobs.close();
      subscriber.disconnect();
      client.disconnect();
    },
  };
}

/** Keys are people's mail and network addresses, which Redis need not hold. */
function digest(key: string): string {
  return createHash('sha256').update(key).digest('base64url');
}
