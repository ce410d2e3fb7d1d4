import cors from 'cors';
import type { RequestHandler } from 'express';
import helmet from 'helmet';
import { TUS_ANSWER_HEADERS } from './tus';

export function securityHeaders(publicUrl: string | undefined): RequestHandler {
  return helmet({
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        defaultSrc: ["'self'"],
        scriptSrc: ["'self'"],
        styleSrc: ["'self'"],
        imgSrc: ["'self'", 'data:', 'blob:'],
        objectSrc: ["'none'"],
        baseUri: ["'none'"],
        formAction: ["'self'"],
        frameAncestors: ["'none'"],
      },
    },
    strictTransportSecurity: publicUrl?.startsWith('https:') ? { includeSubDomains: false } : false,
  });
}

/** Listed origins may call with a Bearer token. Never with credentials, so the refresh cookie stays with our own pages. */
export function crossOrigin(origins: string[]): RequestHandler {
  const exposedHeaders = [
    'X-Request-Id',
    'Retry-After',
    'Idempotent-Replayed',
    'Content-Disposition',
    'Content-Range',
    'ETag',
    'Location',
    ...TUS_ANSWER_HEADERS,
  ];
  const allow = cors({ origin: origins.length > 0 && origins, exposedHeaders, maxAge: 600 });
  // An OPTIONS request that is no preflight is a tus client asking what the server can do.
  return (req, res, next) =>
    req.method === 'OPTIONS' && !req.get('access-control-request-method') ? next() : allow(req, res, next);
}
