import { once } from 'node:events';
import { createServer, type RequestListener } from 'node:http';
import type { Express } from 'express';
import { MINUTE, SECOND } from '../platform/clock';
import { bind } from './bind';
import { adoptMessages, messageClasses } from './messages';
import { answerHealthy, answerUnavailable, LIVENESS_PATH, pathOf, READINESS_PATH, STARTING, STOPPING } from './probes';
import { explainUnreadable } from './unreadable';

export interface Listener {
  url: string;
  /** Until this is called, every request but the liveness probe gets 503. */
  serve(app: Express): void;
  /** Goes on serving, but tells a load balancer to send no more. */
  announceStop(): void;
  /** Takes no more connections, and cuts off the requests that are still open after `graceMs`. */
  close(graceMs: number): Promise<void>;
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
  explainUnreadable(server);

  return {
    url: await bind(server, host, port),
    serve(app): void {
      adoptMessages(app, classes);
      respond = app;
    },
    announceStop(): void {
      const serve = respond;
      respond = (req, res): void => {
        res.setHeader('Connection', 'close');
        if (pathOf(req) === READINESS_PATH) answerUnavailable(res, STOPPING);
        else serve(req, res);
      };
    },
    async close(graceMs): Promise<void> {
      const closed = once(server.close(), 'close');
      const idle = setInterval(() => server.closeIdleConnections(), 50);
      const cutOff = setTimeout(() => server.closeAllConnections(), graceMs);
      await closed;
      clearInterval(idle);
      clearTimeout(cutOff);
    },
  };
}

const answerStarting: RequestListener = (req, res) => {
  if (pathOf(req) === LIVENESS_PATH) answerHealthy(res);
  else answerUnavailable(res, STARTING);
};
