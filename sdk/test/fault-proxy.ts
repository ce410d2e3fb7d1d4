import { once } from 'node:events';
import { createServer, type IncomingMessage, request, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';

/**
 * A status is answered without asking the server. The others break the connection: `cut-request` partway through the
 * request, and `lose-reply` and `cut-reply` after the server has acted. `lose-reply-as-503` is a gateway that gave up.
 */
export type Fault = 429 | 503 | 'cut-request' | 'lose-reply' | 'lose-reply-as-503' | 'cut-reply' | 'none';

/** A loopback proxy. Each key of `script` is a pattern for `METHOD /path`, whose requests meet its faults in turn. */
export async function openFaultProxy(target: string, script: Record<string, Fault[]>) {
  const rules = Object.entries(script).map(([route, faults]) => ({ route: new RegExp(route), faults: [...faults] }));
  const seen: { route: string; at: number; headers: IncomingMessage['headers'] }[] = [];

  const proxy = createServer((incoming, outgoing) => {
    const route = `${incoming.method} ${incoming.url}`;
    seen.push({ route, at: performance.now(), headers: incoming.headers });
    const fault = rules.find((rule) => rule.route.test(route))?.faults.shift() ?? 'none';
    if (typeof fault === 'number') incoming.resume().on('end', () => refuse(outgoing, fault));
    else forward(target, incoming, outgoing, fault);
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');

  return {
    origin: `http://127.0.0.1:${(proxy.address() as AddressInfo).port}`,
    seen,
    /** The faults that no request has met yet. */
    unused: () => rules.flatMap(({ faults }) => faults),
    cutConnections: () => proxy.closeAllConnections(),
    close: () => proxy.close().closeAllConnections(),
  };
}

function refuse(outgoing: ServerResponse, status: number) {
  outgoing.writeHead(status, { 'content-type': 'text/html', ...(status === 429 && { 'retry-after': '1' }) });
  outgoing.end('<h1>Try again later</h1>');
}

function forward(target: string, incoming: IncomingMessage, outgoing: ServerResponse, fault: Fault) {
  const { method, headers } = incoming;
  const upstream = request(target + incoming.url, { method, headers, agent: false }, (answer) => {
    if (fault === 'lose-reply') return void answer.resume().on('end', () => outgoing.destroy());
    if (fault === 'lose-reply-as-503') return void answer.resume().on('end', () => refuse(outgoing, 503));
    outgoing.writeHead(answer.statusCode ?? 502, answer.headers);
    if (fault !== 'cut-reply') return void pipeline(answer, outgoing, () => undefined);
    answer.once('data', (chunk) => outgoing.write(firstHalf(chunk), () => outgoing.destroy()));
    answer.on('end', () => outgoing.destroy()).on('error', () => undefined);
  });
  upstream.on('error', () => outgoing.destroy());
  outgoing.on('close', () => upstream.destroy());

  if (fault === 'cut-request')
    incoming.once('data', (chunk) => upstream.write(firstHalf(chunk), () => outgoing.destroy()));
  else incoming.pipe(upstream);
}

const firstHalf = (chunk: Buffer) => chunk.subarray(0, chunk.length >> 1);
