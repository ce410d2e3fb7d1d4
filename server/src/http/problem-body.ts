import { STATUS_CODES } from 'node:http';
import type { Schema } from '../platform/api';
import type { ErrorCode } from '../platform/problems';

export function problemBody(status: number, code: ErrorCode, message: string, requestId: string): Schema<'Problem'> {
  const title = STATUS_CODES[status] ?? 'Error';
  return { type: `urn:licet:problem:${code}`, title, status, detail: message, code, message, requestId };
}
