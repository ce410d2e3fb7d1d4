import { createTokens, type Tokens } from './tokens';
import { connectionError, errorFromAnswer, LicetConnectionError, LicetError } from './errors';
import { sendAsStream, sendWithXhr } from './send-bytes';
import type { ApiRequest, ClientOptions, Transport } from './options';
import { sleep } from './sleep';

export const DEFAULT_TIMEOUT_MS = 30_000;
const DEFAULT_MAX_RETRIES = 2;
/** For a long upload or download: failures in a row with no progress. Half a minute of pauses, enough for a restart. */
export const TRANSFER_RETRIES = 8;
const FIRST_BACKOFF_MS = 500;
const LONGEST_BACKOFF_MS = 8_000;
/** Asked to wait for longer than this, a call fails and leaves the choice to its caller. */
const LONGEST_RETRY_AFTER_MS = 60_000;
/** A timer that is set for longer, as for `Infinity`, fires at once. */
const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A repeated login counts against the attempt limit, and a repeated refresh presents a cookie that is already spent. */
const SENT_ONCE = ['/auth/login', '/auth/two-step', '/auth/refresh'];
/** These carry their own credentials. A refresh hook calls them, so they must never wait for a refresh. */
const WITHOUT_TOKEN = [...SENT_ONCE, '/auth/register', '/oauth/token'];

/** Just under the five minutes after which Node's fetch gives up by itself. */
const LONG_RUNNING_TIMEOUT_MS = 290_000;

/** A busy server, or a proxy that lost its way to it. */
const PASSING_STATUSES = [408, 429, 502, 503, 504];

/** All policy on timeouts, retries, idempotency and tokens is here. */
export function createTransport(client: ClientOptions, tokens: Tokens = createTokens(client)): Transport {
  const origin = normalizeBaseUrl(client.baseUrl);
  const fetchImplementation: typeof fetch = (url, init) => (client.fetch ?? fetch)(url, init);
  // Few browsers can stream a request body through fetch, so there uploads bypass a replaced fetch.
  const sendBytes = typeof XMLHttpRequest === 'undefined' ? sendAsStream(fetchImplementation) : sendWithXhr;

  async function attempt<Result>(path: string, request: ApiRequest, token: string | undefined): Promise<Result> {
    const { method = 'GET', body, onProgress } = request;
    const url = `${origin}/api${path}`;
    const headers = new Headers(request.headers);
    if (token && !headers.has('authorization')) headers.set('authorization', bearer(token));
    if (body === undefined) headers.delete('content-type');

    const timeoutMs =
      request.timeoutMs ?? client.timeoutMs ?? (request.isLongRunning ? LONG_RUNNING_TIMEOUT_MS : DEFAULT_TIMEOUT_MS);
    const { signal, restart, stop } = startWatchdog(timeoutMs, request.signal);
    let response: Response;
    let text: string;
    try {
      response = await (body instanceof FormData || body instanceof Blob
        ? sendBytes(url, { method, headers, content: body, signal }, (progress) => {
            restart();
            onProgress?.(progress);
          })
        : fetchImplementation(url, { method, headers, body, signal }));
      text = await response.text();
    } catch (cause) {
      request.signal?.throwIfAborted();
      throw connectionError(origin, cause, signal.aborted ? timeoutMs : undefined);
    } finally {
      stop();
    }

    try {
      // The contract vouches for the shape of a successful answer.
      if (response.ok) return (response.status === 204 ? undefined : JSON.parse(text)) as Result;
    } catch {
      // A success that is not JSON came from something other than Licet, and is reported below.
    }
    throw errorFromAnswer(origin, response, text);
  }

  return async <Result>(path: string, call: ApiRequest = {}): Promise<Result> => {
    if (!path.startsWith('/')) throw new TypeError(`A path starts with a slash, and "${path}" does not.`);
    const request = withIdempotencyKey(call);
    const usesToken = !WITHOUT_TOKEN.includes(path);
    const maxRetries = SENT_ONCE.includes(path) ? 0 : (call.maxRetries ?? client.maxRetries ?? DEFAULT_MAX_RETRIES);
    let token = usesToken ? await tokens.current(call.signal) : undefined;
    let mayRefresh = usesToken;
    let retries = 0;

    for (;;) {
      call.signal?.throwIfAborted();
      try {
        return await attempt<Result>(path, request, token);
      } catch (error) {
        if (!(error instanceof LicetError)) throw error;
        if (error.status === 401 && mayRefresh) {
          mayRefresh = false;
          token = await tokens.replace(token, call.signal);
          if (token) continue;
        }
        // Such work goes on after its caller has given up, so a repeat would only add to it.
        if (call.isLongRunning && (error.code === 'timeout' || error.status === 504)) throw error;
        if (retries >= maxRetries || !isWorthRetrying(error)) throw error;
        await pauseAfter(error, retries++, call.signal);
      }
    }
  };
}

export function normalizeBaseUrl(baseUrl: string): string {
  if (!/^https?:\/\/[^/]/i.test(baseUrl)) {
    throw new TypeError(`baseUrl must be an origin such as https://licet.example.com, not "${baseUrl}".`);
  }
  return baseUrl.replace(/(\/api)?\/*$/, '');
}

/** The error that `Headers` would throw quotes the token, and so would put it in a log. */
export function bearer(token: string): string {
  if (/^[ -~]*$/.test(token.trim())) return `Bearer ${token.trim()}`;
  throw new TypeError('The token holds a line break or another character that no token has. Copy it again.');
}

/** All attempts of one write share a key, so the server acts once however many of them arrive. */
function withIdempotencyKey(request: ApiRequest): ApiRequest {
  const headers = new Headers(request.headers);
  if ((request.method ?? 'GET') === 'GET' || headers.has('idempotency-key')) return request;
  // A key is often made of a title or a file's name, and a header holds only ASCII.
  headers.set(
    'idempotency-key',
    request.idempotencyKey?.toString().replace(/[^ -~]+/g, encodeURIComponent) ?? randomKey(),
  );
  return { ...request, headers };
}

/** Pages served over plain HTTP have no crypto.randomUUID. */
export function randomKey(): string {
  return Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, '0')).join('');
}

export function isWorthRetrying(error: LicetError): boolean {
  if ((error.retryAfterMs ?? 0) > LONGEST_RETRY_AFTER_MS) return false;
  // An earlier attempt that is still running will leave its answer for the next one.
  if (error.code === 'request-in-progress') return true;
  return error instanceof LicetConnectionError || PASSING_STATUSES.includes(error.status);
}

export function pauseAfter(error: LicetError, retries: number, signal?: AbortSignal | null): Promise<void> {
  return sleep(Math.max(error.retryAfterMs ?? 0, backoffMs(retries)), signal);
}

/** Doubles each time, with jitter so that clients that failed together do not come back together. */
export function backoffMs(retries: number): number {
  return Math.min(FIRST_BACKOFF_MS * 2 ** retries, LONGEST_BACKOFF_MS) * (0.5 + Math.random() / 2);
}

interface Watchdog {
  signal: AbortSignal;
  restart: () => void;
  stop: () => void;
}

/** Aborts when the caller does, or when nothing has moved for the whole timeout. */
export function startWatchdog(timeoutMs: number, callerSignal?: AbortSignal | null): Watchdog {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  const delayMs = Math.min(timeoutMs, LONGEST_TIMER_MS);
  let timer: ReturnType<typeof setTimeout> | undefined = setTimeout(abort, delayMs);
  callerSignal?.addEventListener('abort', abort);
  return {
    signal: controller.signal,
    restart(): void {
      if (timer === undefined) return;
      clearTimeout(timer);
      timer = setTimeout(abort, delayMs);
    },
    stop(): void {
      clearTimeout(timer);
      timer = undefined;
      callerSignal?.removeEventListener('abort', abort);
    },
  };
}
