// Answers for the times and places in which the app does not serve: start-up, shutdown and the metrics port.
import type { IncomingMessage, ServerResponse } from 'node:http';
import { HEALTHY } from '../features/system/health';
import { newId } from '../platform/ids';
import { BASE_PATH } from './operations';
import { problemBody } from './problem-body';

export const READINESS_PATH = `${BASE_PATH}/health`;
export const LIVENESS_PATH = `${BASE_PATH}/health/live`;

export const STARTING = 'Licet is starting. Try again in a moment.';
export const STOPPING = 'This Licet process is stopping.';

export function pathOf({ url = '' }: IncomingMessage): string {
  return url.replace(/\/?(\?.*)?$/s, '');
}

export function answerHealthy(res: ServerResponse): void {
  res.writeHead(200, { 'Content-Type': 'application/json', 'Cache-Control': 'no-store' }).end(JSON.stringify(HEALTHY));
}

export function answerUnavailable(res: ServerResponse, message: string): void {
  const problem = problemBody(503, 'unavailable', message, newId());
  const headers = { 'Content-Type': 'application/problem+json', 'Retry-After': '1', 'X-Request-Id': problem.requestId };
  res.writeHead(503, headers).end(JSON.stringify(problem));
}
