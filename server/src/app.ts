import express, { type Express } from 'express';
import { type ApiOptions, serveApi } from './http/api-router';
import { answerError } from './http/errors';
import { serveReference, serveUi } from './http/pages';
import { requestLog } from './http/request-log';
import { crossOrigin, securityHeaders } from './http/security-headers';
import { wellKnown } from './http/well-known';
import type { Metrics } from './metrics/metrics';

export interface AppOptions extends ApiOptions {
  trustProxy: number | string[];
  corsOrigins: string[];
  countRequest?: Metrics['countRequest'];
}

export function createApp(deps: AppOptions): Express {
  const app = express();
  // API answers are never cached, so hashing them would be wasted.
  app.set('etag', false);
  app.set('trust proxy', deps.trustProxy);
  app.use(
    requestLog(deps.services.log, deps.countRequest),
    securityHeaders(deps.publicUrl),
    crossOrigin(deps.corsOrigins),
    wellKnown,
  );
  serveReference(app);
  serveApi(app, deps);
  serveUi(app);
  app.use(answerError);
  return app;
}
