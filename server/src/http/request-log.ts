import type { RequestHandler, Response } from 'express';
import type { Logger } from 'pino';
import type { Metrics } from '../metrics/metrics';
import { SECOND } from '../platform/clock';
import { newId } from '../platform/ids';
import { operationOf } from './authentication';

declare module 'node:http' {
  interface IncomingMessage {
    /** Carries the request id. */
    log: Logger;
  }
}

/** One line per request, and a logger on it that carries the request id. */
export function requestLog(logger: Logger, countRequest?: Metrics['countRequest']): RequestHandler {
  return (req, res, next) => {
    const requestId = newId();
    const started = performance.now();
    const { method, url } = req;
    res.setHeader('X-Request-Id', requestId);
    req.log = logger.child({ requestId });
    res.on('close', () => {
      const elapsed = performance.now() - started;
      countRequest?.(operationOf(req) ?? 'other', res.headersSent ? String(res.statusCode) : 'none', elapsed / SECOND);
      const responseTime = Math.round(elapsed);
      const line = { req: { method, path: withoutSecrets(url) }, res: { status: res.statusCode }, responseTime };
      req.log.info(line, outcomeOf(res));
    });
    next();
  };
}

function outcomeOf(res: Response): string {
  if (res.statusCode >= 500) return 'request errored';
  return res.writableFinished ? 'request completed' : 'request aborted';
}

/** A signed link is as good as a password while it lasts. */
function withoutSecrets(url: string): string {
  return url.replace(/\?.*/, '').replace(/(\/files\/content\/).*/i, '$1…');
}
