import express, { type Express } from 'express';
import { type ApiOptions, serveApi } from './http/api-router';
import { answerError } from './http/errors';
import { serveReference, serveUi } from './http/pages';
import { requestLog } from './http/request-log';
import { securityHeaders } from './http/security-headers';

export function createApp(deps: ApiOptions): Express {
  const app = express();
  // API answers are never cached, so hashing them would be wasted.
  app.set('etag', false);
  app.use(requestLog(deps.services.log), securityHeaders(deps.publicUrl));
  serveReference(app);
  serveApi(app, deps);
  serveUi(app);
  app.use(answerError);
  return app;
}
