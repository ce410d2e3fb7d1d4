import { EventEmitter, once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { text } from 'node:stream/consumers';
import { onTestFinished } from 'vitest';

export interface Received {
  path: string;
  headers: IncomingHttpHeaders;
  body: string;
}

type Respond = (response: ServerResponse, request: Received) => unknown;

export const answerWith =
  (status: number, body = '', headers = {}): Respond =>
  (response) =>
    response.writeHead(status, headers).end(body);

/** A server on loopback that notes what it is sent. It closes with the test. */
export async function startReceiver(respond: Respond = answerWith(204)) {
  const arrivals = new EventEmitter();
  const server = createServer(async (request, response) => {
    const received = { path: request.url ?? '', headers: request.headers, body: await text(request) };
    receiver.requests.push(received);
    receiver.respond(response, received);
    arrivals.emit('request');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close().closeAllConnections());

  const { port } = server.address() as AddressInfo;
  const receiver = {
    port,
    url: `http://127.0.0.1:${port}/hook`,
    respond,
    requests: [] as Received[],
    events: () => receiver.requests.map(({ body }) => JSON.parse(body)),
    async hasReceived(count: number) {
      while (receiver.requests.length < count) await once(arrivals, 'request');
    },
  };
  return receiver;
}
