import type { IncomingMessage, ServerResponse } from 'node:http';
import type { RequestHandler } from 'express';
import type { Logger } from 'pino';
import { pinoHttp } from 'pino-http';
import { newId } from '../platform/ids';

/** One line per request, and a logger on it that carries the request id. */
export function requestLog(logger: Logger): RequestHandler {
  return pinoHttp({
    logger,
    quietReqLogger: true,
    customAttributeKeys: { reqId: 'requestId' },
    genReqId(_req, res) {
      const id = newId();
      res.setHeader('X-Request-Id', id);
      return id;
    },
    serializers: {
      req: (req: IncomingMessage) => ({ method: req.method, path: withoutSecrets(req.url ?? '') }),
      res: (res: ServerResponse) => ({ status: res.statusCode }),
    },
  });
}

/** A signed link is as good as a password while it lasts. */
function withoutSecrets(url: string): string {
  return url.replace(/\?.*/, '').replace(/(\/files\/content\/).*/i, '$1…');
}
