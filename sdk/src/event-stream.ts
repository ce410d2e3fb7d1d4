import type { LiveEvent } from '../generated/models';
import { connectionError, errorFromAnswer, LicetError } from './errors';
import type { ClientOptions } from './options';
import { sleep } from './sleep';
import type { Tokens } from './tokens';
import { backoffMs, bearer, isWorthRetrying, normalizeBaseUrl, startWatchdog } from './transport';

/** Three missed heartbeats. */
const SILENCE_MS = 45_000;

export interface EventStreamOptions {
  /** The `position` of the last event that you handled. Without it, the stream starts now. */
  after?: number;
  signal?: AbortSignal;
  /** Called each time that a connection opens, with the position that it continues from. */
  onOpen?: (position: number) => void;
}

interface Message {
  position: number;
  /** Absent from the message that opens a connection. */
  event?: LiveEvent;
}

export async function* streamEvents(
  client: ClientOptions,
  tokens: Tokens,
  { after, signal, onOpen }: EventStreamOptions = {},
): AsyncGenerator<LiveEvent, void> {
  let position = after;
  let failures = 0;
  let refusal: { token: string | undefined; error: LicetError } | undefined;

  while (!signal?.aborted) {
    let token: string | undefined;
    let waitMs = 0;
    try {
      token = await (refusal ? tokens.replace(refusal.token) : tokens.current());
      if (refusal && !token) throw refusal.error;
      for await (const message of connect(client, token, position, signal)) {
        if (signal?.aborted) return;
        position = message.position;
        failures = 0;
        refusal = undefined;
        if (message.event) yield message.event;
        else onOpen?.(position);
      }
    } catch (error) {
      if (signal?.aborted) return;
      if (!(error instanceof LicetError)) throw error;
      if (error.status === 401 && !refusal) {
        refusal = { token, error };
        continue;
      }
      if (error.status < 500 && !isWorthRetrying(error)) throw error;
      // The new token was not refused, so it gets its own chance to be replaced.
      if (token) refusal = undefined;
      waitMs = error.retryAfterMs ?? 0;
    }
    // Only an abort ends the wait early, and that ends the loop.
    await sleep(Math.max(waitMs, backoffMs(failures++)), signal).catch(() => undefined);
  }
}

/** The messages of one connection. */
async function* connect(
  client: ClientOptions,
  token: string | undefined,
  after: number | undefined,
  callerSignal: AbortSignal | undefined,
): AsyncGenerator<Message> {
  const origin = normalizeBaseUrl(client.baseUrl);
  const headers = new Headers({ accept: 'text/event-stream' });
  if (token) headers.set('authorization', bearer(token));
  if (after != null) headers.set('last-event-id', String(after));
  const { signal, restart, stop } = startWatchdog(SILENCE_MS, callerSignal);
  let reader: ReadableStreamDefaultReader<string> | undefined;

  try {
    const response = await (client.fetch ?? fetch)(`${origin}/api/events/stream`, { headers, signal });
    if (!response.ok || !response.body || !response.headers.get('content-type')?.startsWith('text/event-stream')) {
      throw errorFromAnswer(origin, response, await response.text());
    }
    reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = '';
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      restart();
      const blocks = (unfinished + chunk.value).split('\n\n');
      unfinished = blocks.pop() ?? '';
      yield* blocks.flatMap(parseMessage);
    }
  } catch (cause) {
    throw cause instanceof LicetError ? cause : connectionError(origin, cause, signal.aborted ? SILENCE_MS : undefined);
  } finally {
    stop();
    // A connection that has already failed rejects this too.
    await reader?.cancel().catch(() => undefined);
  }
}

/** A heartbeat has no id, and gives nothing. */
function parseMessage(block: string): Message[] {
  const id = /^id: (\d+)$/m.exec(block)?.[1];
  const data = /^data: (.+)$/m.exec(block)?.[1];
  // The contract vouches for the shape of the data.
  return id ? [{ position: Number(id), event: data ? (JSON.parse(data) as LiveEvent) : undefined }] : [];
}
