import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import type { Logger } from 'pino';
import { MINUTE, SECOND } from '../clock';
import type { Queryable } from '../database/connection';
import type { Matcher } from './engine';
import { catchUp } from './follow';
import type { indexTasks } from './index-tasks';
import { openThreads } from './threads';
import type { workTasks } from './work-tasks';

const FOLLOW_EVERY_MS = 10 * SECOND;
const SAVE_EVERY_MS = 10 * MINUTE;
const MOST_THREADS = 4;
/** The index makes little garbage, but a long load would grow the room for it to 48 MB for good. */
const INDEX_LIMITS = { maxYoungGenerationSizeMb: 6 };

export function openMatcher(dataDir: string, log: Logger): Matcher {
  const snapshotPath = join(dataDir, 'match-index.bin');
  const maxThreads = Math.min(MOST_THREADS, availableParallelism());
  let isClosed = false;
  const onError = (err: unknown): void => {
    if (!isClosed) log.warn({ err }, 'The match index could not be kept up, which will be tried again');
  };
  const work = openThreads<typeof workTasks>({ maxThreads, idleTimeout: MINUTE, onError });
  const index = openThreads<typeof indexTasks>({
    maxThreads: 1,
    idleTimeout: Infinity,
    resourceLimits: INDEX_LIMITS,
    onError,
  });

  const timers: NodeJS.Timeout[] = [];
  let isInUse = false;
  let running: Promise<void> = Promise.resolve();
  let waiting: Promise<void> | undefined;

  /** Callers share the next turn. One that has begun may have read the log too early for them. */
  function takeTurn(db: Queryable): Promise<void> {
    isInUse = true;
    waiting ??= running.then(() => {
      waiting = undefined;
      return catchUp({ db, index: index.call, log, snapshotPath });
    });
    running = waiting.catch(() => undefined);
    return waiting;
  }

  async function keepUp(db: Queryable): Promise<void> {
    if (isInUse || (await db('fingerprints').limit(1).pluck('id')).length > 0) await takeTurn(db);
  }

  async function save(): Promise<void> {
    if (isInUse) await index.call('saveIfChanged', snapshotPath);
  }

  return {
    description: `up to ${maxThreads} threads, and one for the index`,
    work: work.call,
    index: index.call,
    catchUp: takeTurn,
    follow(db) {
      keepUp(db).catch(onError);
      timers.push(
        setInterval(() => void keepUp(db).catch(onError), FOLLOW_EVERY_MS),
        setInterval(() => void save().catch(onError), SAVE_EVERY_MS),
      );
    },
    async close() {
      timers.forEach(clearInterval);
      await save().catch(onError);
      isClosed = true;
      await Promise.all([work.close(), index.close(), running]);
    },
  };
}
