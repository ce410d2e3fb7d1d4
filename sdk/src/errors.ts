import type { ErrorCode, FieldError, Problem } from '../generated/models';

/** The contract's codes, and the SDK's own for failures that the server did not report. A later release may add more. */
export type LicetErrorCode =
  | ErrorCode
  | 'unreachable'
  | 'timeout'
  | 'unexpected-answer'
  | 'hash-mismatch'
  | 'asset-not-published'
  | 'webhook-unverified';

interface Details {
  code: LicetErrorCode;
  status?: number;
  requestId?: string;
  errors?: FieldError[];
  retryAfterMs?: number;
  cause?: unknown;
}

/** Every failure but a wrong argument or an abort is one of these. `message` is for people; branch on `code`. */
export class LicetError extends Error {
  override name = 'LicetError';
  /** What went wrong, for your program. */
  readonly code: LicetErrorCode;
  /** The HTTP status, or 0 if the failure is not an answer of the server. */
  readonly status: number;
  /** Finds this request in the server's log. */
  readonly requestId: string | undefined;
  /** The fields at fault, each with a JSON pointer such as `/terms/useCases`. */
  readonly errors: FieldError[];
  /** How long the server asked us to wait. */
  readonly retryAfterMs: number | undefined;

  constructor(message: string, details: Details) {
    super(message, details.cause === undefined ? undefined : { cause: details.cause });
    this.code = details.code;
    this.status = details.status ?? 0;
    this.requestId = details.requestId;
    this.errors = details.errors ?? [];
    this.retryAfterMs = details.retryAfterMs;
  }
}

/** The server could not be reached or went silent. A change may or may not have taken effect. */
export class LicetConnectionError extends LicetError {
  override name = 'LicetConnectionError';
}

export function connectionError(origin: string, cause: unknown, timedOutAfterMs?: number): LicetConnectionError {
  const [code, message]: [LicetErrorCode, string] =
    timedOutAfterMs === undefined
      ? ['unreachable', `Could not reach the Licet server at ${origin}.`]
      : ['timeout', `The Licet server at ${origin} did not answer within ${timedOutAfterMs / 1000} s.`];
  return new LicetConnectionError(message, { code, cause });
}

export function errorFromAnswer(origin: string, { status, headers }: Response, text: string): LicetError {
  const retryAfterMs = parseRetryAfter(headers.get('retry-after'));
  const problem = parseProblem(text);
  if (problem) {
    const { code, requestId, errors } = problem;
    return new LicetError(problem.message, { code, status, requestId, errors, retryAfterMs });
  }
  // A proxy's error page, or a base URL that leads to some other site.
  return new LicetError(`${origin} answered with status ${status}, but not as a Licet server does.`, {
    code: 'unexpected-answer',
    status,
    requestId: headers.get('x-request-id') ?? undefined,
    retryAfterMs,
  });
}

function parseProblem(text: string): Problem | undefined {
  try {
    const body: unknown = JSON.parse(text);
    return isProblem(body) ? body : undefined;
  } catch {
    return undefined;
  }
}

function isProblem(body: unknown): body is Problem {
  return typeof body === 'object' && body !== null && ['code', 'message', 'requestId'].every((field) => field in body);
}

/** The header holds either seconds or a date. */
function parseRetryAfter(header: string | null): number | undefined {
  if (!header) return undefined;
  const milliseconds = /^\d+$/.test(header) ? Number(header) * 1000 : Date.parse(header) - Date.now();
  return Number.isNaN(milliseconds) ? undefined : Math.max(0, milliseconds);
}
