import type { Logger } from 'pino';
import { SECOND } from '../clock';
import type { Queryable } from '../database/connection';

export const FEED_CURSOR = 'feed';
const POLL_MS = SECOND;

interface Follower {
  userId: string;
  accountIds: readonly string[];
  /** One of those accounts may have new entries, or the watcher has closed. */
  notify(): void;
}

/** Reaches every process at once, or is lost. */
export interface Signal {
  send(): void;
  listen(hear: () => void): void;
}

/** Follows the feed for all the streams of a process with one poll, whichever process wrote to it. */
export interface FeedWatcher {
  /** Returns how to stop following. */
  follow(follower: Follower): () => void;
  countFollowers(userId: string): number;
  /** Looks now rather than at the next poll. With a signal, so does every other process. */
  wake(): void;
  isClosed(): boolean;
  close(): Promise<void>;
}

/** The feed is complete up to this position. */
export async function feedPosition(db: Queryable): Promise<number> {
  return (await db('cursors').where({ name: FEED_CURSOR }).first())?.position ?? 0;
}

export function watchFeed(db: Queryable, log: Logger, signal?: Signal): FeedWatcher {
  const followers = new Set<Follower>();
  let seen: number | undefined;
  let poll: NodeJS.Timeout | undefined;
  let looks = Promise.resolve();
  let isWoken = false;
  let isClosed = false;

  async function look(): Promise<void> {
    isWoken = false;
    const position = await feedPosition(db);
    if (position === seen) return;
    // A first look has nothing to compare with, so it tells everyone.
    const changed =
      seen === undefined
        ? undefined
        : new Set(await db('feed_entries').where('position', '>', seen).distinct().pluck('account_id'));
    seen = followers.size > 0 ? position : undefined;
    for (const follower of followers) {
      if (!changed || follower.accountIds.some((id) => changed.has(id))) follower.notify();
    }
  }

  function wake(): void {
    if (isWoken || !poll) return;
    isWoken = true;
    looks = looks
      .then(look)
      .catch((err: unknown) => log.error({ err }, 'Reading the feed failed and will be tried again'));
  }

  function rest(): void {
    clearInterval(poll);
    poll = undefined;
    seen = undefined;
  }

  signal?.listen(wake);

  return {
    wake() {
      wake();
      signal?.send();
    },
    follow(follower) {
      followers.add(follower);
      if (!isClosed) poll ??= setInterval(wake, POLL_MS);
      return () => {
        followers.delete(follower);
        if (followers.size === 0) rest();
      };
    },
    countFollowers: (userId) => [...followers].filter((follower) => follower.userId === userId).length,
    isClosed: () => isClosed,
    async close() {
      isClosed = true;
      rest();
      for (const follower of followers) follower.notify();
      await looks;
    },
  };
}
