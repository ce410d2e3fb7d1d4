import type { Schema } from './api';

export type ErrorCode = Schema<'ErrorCode'>;
export type FieldError = Schema<'FieldError'>;

const statusOf: Record<ErrorCode, number> = {
  'invalid-request': 400,
  'file-type': 400,
  'invalid-token': 400,
  unauthenticated: 401,
  'invalid-credentials': 401,
  'code-required': 401,
  'account-disabled': 403,
  'not-admitted': 403,
  forbidden: 403,
  'not-entitled': 403,
  'link-expired': 403,
  'not-found': 404,
  'method-not-allowed': 405,
  'wrong-state': 409,
  'stale-revision': 409,
  'already-exists': 409,
  'submission-missing': 409,
  'terms-not-accepted': 409,
  'schedule-not-accepted': 409,
  'use-case-not-allowed': 409,
  'exclusivity-conflict': 409,
  'limit-reached': 409,
  'idempotency-key-reused': 409,
  'request-in-progress': 409,
  'unsupported-version': 412,
  'too-large': 413,
  'storage-limit': 413,
  'unsupported-media-type': 415,
  'range-not-satisfiable': 416,
  'address-refused': 422,
  'dead-link': 422,
  'site-error': 422,
  'too-slow': 422,
  'login-required': 422,
  'fetch-disallowed': 422,
  'no-media': 422,
  'partly-searched': 422,
  'rate-limited': 429,
  internal: 500,
  unavailable: 503,
  'storage-full': 503,
};

export interface ProblemExtras {
  errors?: FieldError[];
  headers?: Record<string, string>;
  /** Members that another standard asks for, such as OAuth's `error`. */
  members?: Record<string, string>;
  /** What another site answered, when that is the cause. */
  siteStatus?: number;
}

/** A failure that the caller is told about. Any other error is logged and answered with a bare 500, or 503 in an outage. */
export class Problem extends Error {
  readonly status: number;

  constructor(
    readonly code: ErrorCode,
    message: string,
    readonly extras: ProblemExtras = {},
  ) {
    super(message);
    this.status = statusOf[code];
  }
}

export function notFound(what: string): Problem {
  return new Problem('not-found', `That ${what} was not found.`);
}

export function found<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw notFound(what);
  return value;
}

export function invalidField(pointer: string, message: string, code: ErrorCode = 'invalid-request'): Problem {
  return new Problem(code, message, { errors: [{ in: 'body', pointer, message }] });
}

export function invalidParameter(name: string, message: string): Problem {
  return new Problem('invalid-request', message, { errors: [{ in: 'query', pointer: `/${name}`, message }] });
}
