import type { Schema } from '../../platform/api';
import { SECOND } from '../../platform/clock';
import { feedPosition } from '../../platform/events/feed-watcher';
import type { Handler, Request, StreamConnection, StreamMessage } from '../../platform/handler';
import { Problem } from '../../platform/problems';
import { readFeed } from './read-feed';

export const MAX_STREAMS = 10;
const HEARTBEAT_MS = 15 * SECOND;
const BATCH = 200;

export const streamEvents: Handler<'streamEvents'> = (request) =>
  Promise.resolve({ messages: (connection) => follow(request, connection) });

async function* follow(
  { db, feed, actor: { userId, accountId }, http }: Request<'streamEvents'>,
  { signal, currentActor }: StreamConnection,
): AsyncGenerator<StreamMessage<Schema<'LiveEvent'>>> {
  if (feed.countFollowers(userId) >= MAX_STREAMS) {
    throw new Problem('rate-limited', `You already have ${MAX_STREAMS} event streams open. Close one first.`, {
      headers: { 'Retry-After': '15' },
    });
  }

  // What arrives while a batch is being sent must not be slept through.
  let hasNews = true;
  let wake: (() => void) | undefined;
  const notify = (): void => {
    hasNews = true;
    wake?.();
  };
  const unfollow = feed.follow({ userId, accountIds: [userId, accountId], notify });
  const heartbeat = setInterval(notify, HEARTBEAT_MS);
  signal.addEventListener('abort', notify);

  try {
    // After a backup is restored, a caller can be ahead of the log, and would hear nothing until it caught up.
    let position = Math.min(Number(http.header('last-event-id') ?? Infinity), await feedPosition(db));
    yield { id: position };

    for (;;) {
      if (!hasNews) await new Promise<void>((resolve) => (wake = resolve));
      if (signal.aborted || feed.isClosed()) return;
      hasNews = false;
      const actor = await currentActor();
      if (actor?.kind !== 'account') return;

      const events = await readFeed(db, actor, position, BATCH);
      // Access that was lost during the read would otherwise let through the events that followed its loss.
      if (events.length > 0 && !(await currentActor())) return;
      for (const event of events) yield { id: event.position, data: event };
      if (events.length === 0) yield {};
      position = events.at(-1)?.position ?? position;
      hasNews ||= events.length === BATCH;
    }
  } finally {
    clearInterval(heartbeat);
    unfollow();
  }
}
