import { isUtf8 } from 'node:buffer';
import express, { type RequestHandler } from 'express';
import type { OperationId } from '../platform/api';
import { type FieldError, Problem } from '../platform/problems';
import { findUnstorable, UNSTORABLE } from '../platform/text';
import { malformedBody } from './library-errors';

const MAX_DEPTH = 32;

/** Their handlers report on each item of the body, so that one cannot sink the others. */
const CHECKED_PER_ITEM: readonly OperationId[] = ['reportTraceEvents'];

/** Decoding would silently turn every accented letter of a Latin-1 body into U+FFFD. */
function requireUtf8(_req: unknown, _res: unknown, body: Buffer, charset: string): void {
  if (charset === 'utf-8' && !isUtf8(body)) throw malformedBody('The request body is not valid UTF-8.');
}

export function bodyParsers(): RequestHandler[] {
  return [express.json({ limit: '4mb', verify: requireUtf8 }), express.urlencoded({ limit: '16kb' })];
}

/** The rules that hold for every operation, and that the contract cannot express. */
export function checkInput(operation: OperationId, input: Record<'path' | 'query' | 'body', unknown>): void {
  if (nestsDeeper(input.body, MAX_DEPTH)) throw malformedBody(`The body is nested more than ${MAX_DEPTH} levels deep.`);

  for (const place of ['path', 'query', 'body'] as const) {
    const names = place === 'body' && CHECKED_PER_ITEM.includes(operation) ? undefined : findUnstorable(input[place]);
    if (names) throw invalidAt(place, names, UNSTORABLE);
  }

  // The validator turns the word "Infinity" into a number, and then skips its bounds.
  for (const place of ['path', 'query'] as const) {
    const [name] =
      Object.entries(input[place] ?? {}).find(([, value]) => value === Infinity || value === -Infinity) ?? [];
    if (name) throw invalidAt(place, [name], 'must be a finite number');
  }

  // MySQL ignores trailing spaces when it compares, and would find the resource under an id that it does not have.
  if (Object.values(input.path ?? {}).some((id) => String(id).endsWith(' '))) {
    throw new Problem('not-found', 'There is nothing with that id. It ends with a space.');
  }
}

function invalidAt(place: FieldError['in'], names: string[], fault: string): Problem {
  const message = `${names.join('.')} ${fault}.`;
  return new Problem('invalid-request', message, { errors: [{ in: place, pointer: `/${names.join('/')}`, message }] });
}

function nestsDeeper(value: unknown, levels: number): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((member) => nestsDeeper(member, levels - 1));
}
