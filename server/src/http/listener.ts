import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { Express } from 'express';
import type { Schema } from '../platform/api';
import { errorCode } from '../platform/error-code';
import { MINUTE, SECOND } from '../platform/clock';
import { newId } from '../platform/ids';
import { adoptMessages, messageClasses } from './messages';

const CLOSE_GRACE_MS = 5 * SECOND;

export interface Listener {
  url: string;
  /** Until this is called, every request gets 503. */
  serve(app: Express): void;
  close(): Promise<void>;
}

/** Takes the port before anything else starts, so that a taken one fails at once. */
export async function listen(host: string, port: number): Promise<Listener> {
  let respond: RequestListener = answerStarting;
  const classes = messageClasses();
  // An upload may take hours, so only silence ends a request.
  const server = createServer(
    { ...classes, requestTimeout: 0, headersTimeout: MINUTE, keepAliveTimeout: 65 * SECOND },
    (req, res) => respond(req, res),
  );
  server.setTimeout(2 * MINUTE);
  try {
    await once(server.listen(port, host), 'listening');
  } catch (error) {
    throw new Error(listenFailure(error, host, port), { cause: error });
  }

  const address = server.address();
  const reachable = ['0.0.0.0', '::'].includes(host) ? 'localhost' : host.includes(':') ? `[${host}]` : host;
  return {
    url: `http://${reachable}:${typeof address === 'object' && address ? address.port : port}`,
    serve(app): void {
      adoptMessages(app, classes);
      respond = app;
    },
    async close(): Promise<void> {
      const closed = once(server.close(), 'close');
      const idle = setInterval(() => server.closeIdleConnections(), 50);
      const cutOff = setTimeout(() => server.closeAllConnections(), CLOSE_GRACE_MS);
      await closed;
      clearInterval(idle);
      clearTimeout(cutOff);
    },
  };
}

function listenFailure(error: unknown, host: string, port: number): string {
  const code = errorCode(error) || 'unknown cause';
  return code === 'EADDRINUSE'
    ? `Port ${port} is already in use on ${host}. Stop the program that has it, or choose another, such as PORT=${port + 1}.`
    : `Cannot listen on ${host}, port ${port} (${code}). Check HOST and PORT.`;
}

const answerStarting: RequestListener = (_req, res) => {
  const message = 'Licet is starting. Try again in a moment.';
  const problem: Schema<'Problem'> = {
    type: 'urn:licet:problem:unavailable',
    title: 'Service Unavailable',
    status: 503,
    detail: message,
    code: 'unavailable',
    message,
    requestId: newId(),
  };
  const headers = { 'Content-Type': 'application/problem+json', 'Retry-After': '1', 'X-Request-Id': problem.requestId };
  res.writeHead(503, headers).end(JSON.stringify(problem));
};
