import { setTimeout as sleep } from 'node:timers/promises';
import type { Transaction } from './database/connection';
import { isRetryable } from './database/dialect';
import type { Services } from './services';

const ATTEMPTS = 5;

/** A context whose `db` is an open transaction, with one time for all that it writes. */
export type Change<Context = Services> = Context & { db: Transaction; now: number };

export interface Transactional extends Pick<Services, 'db' | 'clock'> {
  /** Runs last in each transaction of a request, to commit something together with it. */
  beforeCommit?: (db: Transaction, result: unknown) => Promise<void>;
}

/**
 * Runs `work` in one transaction, again if it loses a deadlock, so `work` must touch nothing but the database.
 * Inside it, use only `change`: SQLite has one connection, and the outer `db` would wait for it forever.
 */
export async function transact<Context extends Transactional, Result>(
  context: Context,
  work: (change: Change<Context>) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 1; ; attempt++) {
    // If the database has ended the transaction itself, as on a full disk, knex reports only that the rollback failed.
    const causes: unknown[] = [];
    try {
      return await context.db.transaction(async (db) => {
        try {
          const result = await work({ ...context, db, now: context.clock.now() });
          await context.beforeCommit?.(db, result);
          return result;
        } catch (cause) {
          if (!db.isCompleted()) causes.push(cause);
          throw cause;
        }
      });
    } catch (last) {
      const [error = last] = causes;
      if (attempt === ATTEMPTS || !isRetryable(error)) throw error;
      await sleep(Math.random() * 20 * attempt ** 2);
    }
  }
}
