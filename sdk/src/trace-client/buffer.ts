import type { TraceEvent, TraceReceipt, TraceRejectionCode } from '../../generated/models';
import { LicetError } from '../errors';
import { randomKey } from '../transport';

const BATCH_SIZE = 500;
const DEFAULT_MAX_BUFFERED = 10_000;
const DEFAULT_FLUSH_INTERVAL_MS = 5000;

/** Without an `id` it gets a random one, and without `occurredAt` the present time. */
export type TrackedEvent = Omit<TraceEvent, 'id' | 'occurredAt'> & Partial<Pick<TraceEvent, 'id' | 'occurredAt'>>;

export interface DroppedEvent {
  event: TraceEvent;
  /** After `buffer-full` and `closed` it is safe to report the event later. The other codes are the server's. */
  code: 'buffer-full' | 'closed' | TraceRejectionCode;
  message: string;
}

export interface BufferOptions {
  /** How many tracked events may wait in memory. Beyond it, new ones are dropped. Default 10,000. */
  maxBuffered?: number;
  /** How long a tracked event waits for others, and how long after a failure they are sent again. Default 5,000. */
  flushIntervalMs?: number;
  /** Told of every tracked event that is given up. By default, a warning goes to the console. */
  onDrop?: (dropped: DroppedEvent[]) => unknown;
  /** Told when sending in the background fails. The events stay, and are sent again. By default, a warning. */
  onError?: (error: unknown) => unknown;
}

export interface EventBuffer {
  /** Queues an event, to be sent in a batch. False if it was dropped. Each is either stored or given to `onDrop`. */
  track(event: TrackedEvent): boolean;
  /** Sends what has been tracked so far. If that fails, it rejects and the events stay. */
  flush(): Promise<void>;
  /** Sends what is left, and gives `onDrop` what could not be sent before the signal aborted. Call it on shutdown. */
  close(options?: { signal?: AbortSignal }): Promise<void>;
}

type Send = (events: TraceEvent[], signal: AbortSignal) => Promise<TraceReceipt>;

export function createBuffer(send: Send, options: BufferOptions): EventBuffer {
  const { maxBuffered = DEFAULT_MAX_BUFFERED, flushIntervalMs = DEFAULT_FLUSH_INTERVAL_MS } = options;
  const { onDrop = warnOfDrop, onError = warnOfError } = options;
  const batchSize = Math.min(BATCH_SIZE, Math.ceil(maxBuffered / 2));
  /** An event stays here until the server has answered for it. */
  const waiting: TraceEvent[] = [];
  const telling = new Set<Promise<unknown>>();
  const abandoned = new AbortController();
  let lastFlush: Promise<unknown> = Promise.resolve();
  let background: { timer: ReturnType<typeof setTimeout>; canHurry: boolean } | undefined;
  let closing: Promise<void> | undefined;

  function drop(dropped: DroppedEvent[]): void {
    if (dropped.length === 0) return;
    const told: Promise<unknown> = tell(onDrop, dropped).then(() => telling.delete(told));
    telling.add(told);
  }

  async function sendFirst(count: number): Promise<void> {
    abandoned.signal.throwIfAborted();
    const batch = waiting.slice(0, count);
    let dropped: DroppedEvent[];
    try {
      dropped = rejectedOf(batch, await send(batch, abandoned.signal));
    } catch (error) {
      if (abandoned.signal.aborted || !isFaultOfEvents(error)) throw error;
      // Halving finds the event that sinks its batch, so that it cannot block the others for ever.
      if (count > 1) return sendFirst(Math.ceil(count / 2)).then(() => sendFirst(Math.floor(count / 2)));
      dropped = batch.map((event) => ({ event, code: 'invalid-event', message: error.message }));
    }
    waiting.splice(0, count);
    drop(dropped);
  }

  function flush(): Promise<void> {
    const flushed = lastFlush.then(async () => {
      for (let left = waiting.length; left > 0; left -= batchSize) await sendFirst(Math.min(left, batchSize));
    });
    lastFlush = flushed.catch(() => undefined);
    return flushed;
  }

  /** A full batch goes at once, unless one is under way or the last one failed. */
  function plan(): void {
    const isFull = waiting.length >= batchSize;
    if (waiting.length === 0 || (background && !(isFull && background.canHurry))) return;
    sendAfter(isFull ? 0 : flushIntervalMs, !isFull);
  }

  function sendAfter(delayMs: number, canHurry: boolean): void {
    clearTimeout(background?.timer);
    background = closing ? undefined : { timer: setTimeout(() => void sendInBackground(), delayMs), canHurry };
  }

  async function sendInBackground(): Promise<void> {
    if (background) background.canHurry = false;
    try {
      await flush();
      background = undefined;
      plan();
    } catch (error) {
      if (closing) return;
      sendAfter(Math.max(flushIntervalMs, (error instanceof LicetError && error.retryAfterMs) || 0), false);
      void tell(onError, error);
    }
  }

  async function close(signal: AbortSignal | undefined): Promise<void> {
    clearTimeout(background?.timer);
    const failure = await Promise.race([flush().then(undefined, (error: unknown) => error), abortOf(signal)]);
    abandoned.abort();
    const message = `The client closed before the server had answered. ${failure instanceof Error ? failure.message : ''}`;
    drop(waiting.splice(0).map((event) => ({ event, code: 'closed', message: message.trim() })));
    // The process may exit next, so a listener that saves them must finish first.
    await Promise.all(telling);
  }

  return {
    track({ id = randomKey(), occurredAt = new Date().toISOString(), ...rest }): boolean {
      const event = { id, occurredAt, ...rest };
      if (!closing && waiting.length < maxBuffered) {
        waiting.push(event);
        plan();
        return true;
      }
      if (closing) drop([{ event, code: 'closed', message: 'The client is closed.' }]);
      else drop([{ event, code: 'buffer-full', message: `${maxBuffered} events are already waiting.` }]);
      return false;
    },
    flush,
    close: ({ signal } = {}) => (closing ??= close(signal)),
  };
}

/** A listener that throws or rejects must not end the product's process. */
async function tell<News>(listener: (news: News) => unknown, news: News): Promise<void> {
  try {
    await listener(news);
  } catch (error) {
    warnOfError(error);
  }
}

/** Of two events under one id, it is the later that conflicts. */
function rejectedOf(batch: TraceEvent[], { rejected }: TraceReceipt): DroppedEvent[] {
  const latestFirst = [...batch].reverse();
  return [...rejected]
    .reverse()
    .flatMap(({ id, code, message }) => {
      const index = latestFirst.findIndex((event) => event.id === id);
      return index < 0 ? [] : latestFirst.splice(index, 1).map((event) => ({ event, code, message }));
    })
    .reverse();
}

/** A TypeError is a value that JSON cannot hold, such as a BigInt. */
function isFaultOfEvents(error: unknown): error is Error {
  if (!(error instanceof LicetError)) return error instanceof TypeError;
  return error.status === 413 || error.errors.some(({ pointer }) => pointer.startsWith('/events'));
}

function abortOf(signal: AbortSignal | undefined): Promise<unknown> {
  return new Promise((resolve) => {
    if (signal?.aborted) resolve(signal.reason);
    else signal?.addEventListener('abort', () => resolve(signal.reason), { once: true });
  });
}

function warnOfDrop(dropped: DroppedEvent[]): void {
  console.warn(`Licet dropped ${dropped.length} of your trace events. ${dropped[0]?.message ?? ''}`);
}

function warnOfError(error: unknown): void {
  console.warn(`Licet trace client: ${String(error)}`);
}
