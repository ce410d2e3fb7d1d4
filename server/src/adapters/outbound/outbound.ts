import { once } from 'node:events';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { isIP, type LookupFunction } from 'node:net';
import { addressGuard } from './addresses';
import { connectionFailure, OutboundError } from './errors';
import type { Resolve } from './resolver';

const PRIVATE = 'is a private address, which the operator of this server has not allowed.';

interface OutboundRequest {
  url: string;
  headers?: Record<string, string>;
  /** With one the request is a POST, and otherwise a GET. */
  body?: string;
  /** For all of it: the name, the connection and the last byte of the answer. */
  timeoutMs: number;
  maxBytes: number;
}

export interface OutboundAnswer {
  status: number;
  headers: Record<string, string>;
  /** Gives up to `maxBytes`, and then throws if there is more. Leaving the loop closes the connection. */
  body: AsyncIterable<Buffer>;
  /** For an answer whose body is not wanted. */
  discard(): void;
}

/** The one way to reach an address that a user gave. It follows no redirect, and fails with an OutboundError. */
export interface Outbound {
  /** Why the address would be refused, as far as can be told without looking up its name. */
  refusalOf(url: string): string | undefined;
  fetch(request: OutboundRequest): Promise<OutboundAnswer>;
}

export function guardedOutbound(allowed: readonly string[], resolve: Resolve): Outbound {
  const mayReach = addressGuard(allowed);

  function refusalOf(text: string): string | undefined {
    const url = URL.parse(text);
    if (!url || !['http:', 'https:'].includes(url.protocol)) return 'The address must start with https:// or http://.';
    if (url.username || url.password) return 'The address must not hold a user name or a password.';
    const known = knownAddresses(url);
    return known?.length && !known.some(mayReach) ? `${url.hostname} ${PRIVATE}` : undefined;
  }

  async function addressesOf(url: URL): Promise<string[]> {
    const all = knownAddresses(url) ?? (await resolve(url.hostname));
    if (all.length === 0) throw new OutboundError('unreachable', `The name ${url.hostname} was not found.`);
    const reachable = all.filter(mayReach);
    if (reachable.length === 0) throw new OutboundError('refused', `${url.hostname} ${PRIVATE}`);
    return reachable;
  }

  return {
    refusalOf,
    async fetch(request) {
      const { url, timeoutMs, maxBytes } = request;
      const refusal = refusalOf(url);
      if (refusal) throw new OutboundError('refused', refusal);
      const signal = AbortSignal.timeout(timeoutMs);
      const late = new OutboundError('timeout', `The server did not answer within ${timeoutMs / 1000} seconds.`);
      const explain = (error: unknown): OutboundError => (signal.aborted ? late : connectionFailure(error));
      const deadline = once(signal, 'abort').then(() => Promise.reject(late));
      deadline.catch(() => undefined);

      try {
        const target = new URL(url);
        const message = await send(target, await Promise.race([addressesOf(target), deadline]), request, signal);
        const { statusCode: status = 0, headers } = message;
        const body = readUpTo(message, maxBytes, explain);
        return { status, headers: flatten(headers), body, discard: () => void message.destroy() };
      } catch (error) {
        throw explain(error);
      }
    },
  };
}

/** Literal addresses, and the names that RFC 6761 keeps out of DNS. */
function knownAddresses({ hostname }: URL): string[] | undefined {
  const host = hostname.replace(/^\[|\]$|\.$/g, '');
  if (isIP(host)) return [host];
  if (/(^|\.)localhost$/.test(host)) return ['127.0.0.1', '::1'];
  return /(^|\.)invalid$/.test(host) ? [] : undefined;
}

/** Connects only to addresses that were checked: a second look at the name could give others. */
function send(url: URL, addresses: string[], request: OutboundRequest, signal: AbortSignal): Promise<IncomingMessage> {
  const { body, headers } = request;
  const found = addresses.map((address) => ({ address, family: isIP(address) }));
  const lookup: LookupFunction = (_name, { all }, done) =>
    process.nextTick(() => (all ? done(null, found) : done(null, found[0]?.address ?? '', found[0]?.family)));
  const method = body === undefined ? 'GET' : 'POST';
  return new Promise((resolve, reject) => {
    (url.protocol === 'https:' ? https : http)
      .request(url, { method, headers, lookup, signal, agent: false }, resolve)
      .on('error', reject)
      // An answer that switches protocols ends the request with neither of those.
      .on('close', () => reject(new OutboundError('unreachable', 'The server gave no HTTP answer.')))
      .end(body);
  });
}

async function* readUpTo(
  chunks: AsyncIterable<Buffer>,
  maxBytes: number,
  explain: (error: unknown) => OutboundError,
): AsyncGenerator<Buffer> {
  let room = maxBytes;
  try {
    for await (const chunk of chunks) {
      yield chunk.subarray(0, room);
      room -= chunk.length;
      if (room < 0) throw new OutboundError('too-large', `The answer is larger than ${maxBytes} bytes.`);
    }
  } catch (error) {
    throw explain(error);
  }
}

function flatten(headers: IncomingMessage['headers']): Record<string, string> {
  return Object.fromEntries(Object.entries(headers).map(([name, value]) => [name, [value].flat().join(', ')]));
}
