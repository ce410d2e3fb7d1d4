import { STATUS_CODES } from 'node:http';
import type { ErrorRequestHandler, Request } from 'express';
import { isOutOfSpace } from '../adapters/storage/storage';
import { storageFull } from '../features/files/limits';
import type { Schema } from '../platform/api';
import { Problem } from '../platform/problems';
import { problemFromLibrary } from './library-errors';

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
  if (isOutOfSpace(error)) return storageFull();
  return new Problem('internal', 'Something went wrong on the server. Its log has the details under this request id.');
}

export const answerError: ErrorRequestHandler = (thrown: unknown, req, res, _next) => {
  if (res.writableEnded) return;
  const error = causes.get(req) ?? thrown;
  const known = error instanceof Problem ? error : problemFromLibrary(error);
  if (!known && !res.closed) req.log.error({ err: error }, 'A request failed');
  if (res.headersSent) return void res.destroy();

  const { status, code, message, extras } = known ?? ownFailure(error);
  const body: Schema<'Problem'> = {
    type: `urn:licet:problem:${code}`,
    title: STATUS_CODES[status] ?? 'Error',
    status,
    detail: message,
    code,
    message,
    requestId: String(res.getHeader('X-Request-Id')),
    errors: extras.errors,
  };
  // OAuth clients read `error`, whatever refused them.
  const oauth = req.path.endsWith('/oauth/token') && { error: 'invalid_request', error_description: message };

  if (status === 401) res.set('WWW-Authenticate', 'Bearer');
  res.status(status).set({ 'Cache-Control': 'no-store', ...extras.headers });
  res.type('application/problem+json').json({ ...body, ...oauth, ...extras.members });
};
