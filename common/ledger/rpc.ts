import { FetchRequest, JsonRpcProvider, Network, type GetUrlResponse } from 'ethers';
import { z } from 'zod';

const REQUEST_TIMEOUT_MS = 10_000;

/** The chain could not be reached, or refused. The message is safe to log and show. */
export class ChainError extends Error {
  override name = 'ChainError';
}

export interface Rpc {
  /** Runs calls against the node. Every failure is a `ChainError`. */
  use<T>(calls: (provider: JsonRpcProvider) => Promise<T>): Promise<T>;
  /** Abandons the requests in flight. */
  close(): void;
}

/** `currentUrl` is asked on every use, since a local node can move or be down. A node's words pass through `hide`. */
export function connectRpc(currentUrl: () => string, hide: (reason: string) => string = String): Rpc {
  const inFlight = new Set<AbortController>();
  let closed = false;

  async function post(request: FetchRequest): Promise<GetUrlResponse> {
    if (closed) throw new Error('the connection is closed');
    const controller = new AbortController();
    const timeout = setTimeout(() => controller.abort(new Error('no answer in time')), REQUEST_TIMEOUT_MS);
    inFlight.add(controller);
    try {
      return await send(request, controller.signal);
    } finally {
      clearTimeout(timeout);
      inFlight.delete(controller);
    }
  }

  return {
    async use(calls) {
      const request = new FetchRequest(currentUrl());
      request.getUrlFunc = post;
      // The caller retries on its own schedule.
      request.retryFunc = (): Promise<boolean> => Promise.resolve(false);
      // Left to detect the network, ethers retries without end through an outage. We ask for the chain id ourselves.
      const provider = new JsonRpcProvider(request, new Network('unnamed', 0), {
        staticNetwork: true,
        batchMaxCount: 1,
        cacheTimeout: -1,
      });
      try {
        return await calls(provider);
      } catch (error) {
        throw new ChainError(`The chain request failed: ${hide(reasonOf(error))}`);
      }
    },
    close(): void {
      closed = true;
      for (const controller of inFlight) controller.abort(new Error('the connection is closed'));
    },
  };
}

async function send(request: FetchRequest, signal: AbortSignal): Promise<GetUrlResponse> {
  const url = new URL(request.url);
  const headers = new Headers({ 'content-type': 'application/json' });
  if (url.username || url.password) {
    const credentials = `${decodeURIComponent(url.username)}:${decodeURIComponent(url.password)}`;
    headers.set('authorization', `Basic ${Buffer.from(credentials).toString('base64')}`);
    url.username = url.password = '';
  }
  const response = await fetch(url, { method: 'POST', headers, body: Buffer.from(request.body ?? []), signal });
  return {
    statusCode: response.status,
    statusMessage: response.statusText,
    headers: Object.fromEntries(response.headers),
    body: new Uint8Array(await response.arrayBuffer()),
  };
}

const nodeError = z.object({ message: z.string() });
const failureReason = z.union([
  z.object({ error: nodeError }).transform(({ error }) => error.message),
  z.object({ info: z.object({ error: nodeError }) }).transform(({ info }) => info.error.message),
  z.object({ shortMessage: z.string() }).transform(({ shortMessage }) => shortMessage),
  z.object({ cause: z.object({ code: z.string() }) }).transform(({ cause }) => cause.code),
  nodeError.transform(({ message }) => message),
]);

/** The full message of an ethers error quotes the endpoint's URL, which often holds an API key. */
function reasonOf(error: unknown): string {
  return failureReason.safeParse(error).data ?? 'no reason given';
}
