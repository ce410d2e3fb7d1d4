import type { Queryable } from '../database/connection';
import type { Fingerprint } from './fingerprint';
import type { indexTasks } from './index-tasks';
import type { Caller } from './threads';
import type { workTasks } from './work-tasks';

/** All that takes more than a moment runs in other threads. */
export interface Engine {
  /** In any of a few threads, which remember nothing. */
  work: Caller<typeof workTasks>;
  /** In the one thread that holds the index. */
  index: Caller<typeof indexTasks>;
}

export interface Matcher extends Engine {
  /** The start-up line. */
  description: string;
  /** Resolves once the index holds all that `db` does now. Every search starts with it. */
  catchUp(db: Queryable): Promise<void>;
  /** From now on it also catches up by itself, so that no search has much to wait for. */
  follow(db: Queryable): void;
  close(): Promise<void>;
}

export interface Shelved extends Fingerprint {
  assetId: string;
  mediaId: string;
}

/**
 * Fetches the fingerprints of the first leads that the search may see: `limit` in all, and `perFile` of any one file.
 * The index knows nothing of access, so it names far more leads than are compared.
 */
export type Shelf = <Lead extends { id: string }>(
  leads: Lead[],
  most: { limit: number; perFile: number },
) => Promise<(Lead & Shelved)[]>;

/** How many leads to ask the index for. */
export const LEADS = 500;
