import type { ErrorRequestHandler, Request } from 'express';
import { storageFull } from '../features/files/limits';
import type { Schema } from '../platform/api';
import { missingPart } from '../platform/outages';
import { Problem } from '../platform/problems';
import { problemFromLibrary } from './library-errors';
import { problemBody } from './problem-body';

const RETRY_AFTER_SECONDS = '2';

const causes = new WeakMap<Request, unknown>();

/** The validator rewraps what our own hooks throw, losing its code. This keeps the first failure for the answer. */
export function keepCause(req: Request, error: unknown): void {
  if (!causes.has(req)) causes.set(req, error);
}

export function keepingCause<T>(req: Request, work: Promise<T>): Promise<T> {
  return work.catch((error: unknown) => {
    keepCause(req, error);
    throw error;
  });
}

function ownFailure(error: unknown): Problem {
  const part = missingPart(error);
  if (part === 'disk space') return storageFull();
  if (part) return new Problem('unavailable', `The server's ${part} is unavailable just now. Try again in a moment.`);
  return new Problem('internal', 'Something went wrong on the server. Its log has the details under this request id.');
}

export const answerError: ErrorRequestHandler = (thrown: unknown, req, res, _next) => {
  if (res.writableEnded) return;
  const error = causes.get(req) ?? thrown;
  const known = error instanceof Problem ? error : problemFromLibrary(error);
  if (!known && !res.closed) req.log.error({ err: error }, 'A request failed');
  if (res.headersSent) return void res.destroy();

  const { status, code, message, extras } = known ?? ownFailure(error);
  const body = { ...problemBody(status, code, message, String(res.getHeader('X-Request-Id'))), errors: extras.errors };
  const isOAuth = req.path.endsWith('/oauth/token');
  if (status === 401 && !isOAuth) res.set('WWW-Authenticate', 'Bearer');
  if (status === 503) res.set('Retry-After', RETRY_AFTER_SECONDS);
  res.status(status).set({ 'Cache-Control': 'no-store', ...extras.headers });
  if (isOAuth) res.json({ ...body, ...asOAuthError(body), ...extras.members });
  else res.type('application/problem+json').json({ ...body, ...extras.members });
};

/** OAuth clients read `error` from plain JSON, whatever refused them. RFC 6749 allows few characters in its description. */
function asOAuthError({ status, message }: Schema<'Problem'>): { error: string; error_description: string } {
  const isPassing = status === 429 || status === 503;
  const error = isPassing ? 'temporarily_unavailable' : status >= 500 ? 'server_error' : 'invalid_request';
  return { error, error_description: message.replaceAll('"', "'").replace(/[^ -[\]-~]/g, '?') };
}
