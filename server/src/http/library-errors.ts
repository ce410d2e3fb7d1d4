import { z } from 'zod';
import { type FieldError, Problem } from '../platform/problems';
import { truncate } from '../platform/text';

/** What the validator, the body parsers and the router throw. */
const httpErrorSchema = z.object({
  status: z.number(),
  message: z.string(),
  type: z.string().optional(),
  headers: z.record(z.string(), z.string()).optional(),
  errors: z.array(z.object({ path: z.string(), message: z.string() })).optional(),
});

type HttpError = z.infer<typeof httpErrorSchema>;

const PLACES: Record<string, FieldError['in']> = { body: 'body', query: 'query', params: 'path', headers: 'header' };

const REWORDINGS: [RegExp, string][] = [
  [/^must have required property .*/, 'is required'],
  [/^must NOT have additional properties/, 'is not a known field'],
  [/^must NOT have fewer than 1 (characters|items)/, 'must not be empty'],
  [/^must NOT have fewer than (\d+) characters/, 'must be at least $1 characters long'],
  [/^must NOT have more than (\d+) characters/, 'must be no more than $1 characters long'],
  [/^must NOT have more than (\d+) items/, 'must have no more than $1 items'],
  [/^must be equal to one of the allowed values:/, 'must be one of'],
  [/^must be (array|object|integer)$/, 'must be an $1'],
  [/^must be (string|number|boolean)$/, 'must be a $1'],
];

/** The validator reports a broken multipart body as its own failure. */
const BROKEN_MULTIPART =
  /^(Unexpected end of (form|file)|Malformed (part header|content type)|Multipart:|Request (aborted|closed))/;

/** Undefined when the error is not the caller's fault. */
export function problemFromLibrary(thrown: unknown): Problem | undefined {
  const error = httpErrorSchema.safeParse(thrown).data;
  if (!error) return undefined;
  if (error.type === 'entity.parse.failed') return malformedBody('The request body is not valid JSON.');
  if (BROKEN_MULTIPART.test(error.message)) return malformedBody('The multipart body is malformed or cut off.');
  if (error.message === 'Too many files') return malformedBody('Send one file in each upload.');

  switch (error.status) {
    case 400:
      return invalidRequest(error);
    case 401:
      return new Problem('unauthenticated', 'Send an access token in the header "Authorization: Bearer <token>".');
    case 404:
      return new Problem('not-found', 'There is nothing at this address.');
    case 413:
      return new Problem('too-large', `The request is too large (${error.message}).`);
    case 415:
      return new Problem(
        'unsupported-media-type',
        `This operation does not take that Content-Type (${error.message}).`,
      );
    case 416:
      return new Problem('range-not-satisfiable', 'The file is shorter than that.', { headers: error.headers });
    default:
      return error.status >= 400 && error.status < 500 ? invalidRequest(error) : undefined;
  }
}

/** The validator names only the Content-Type that it refused, which leaves the caller to guess the right one. */
export function namingBodyTypes(thrown: unknown, bodyTypes: string[]): unknown {
  if (httpErrorSchema.safeParse(thrown).data?.status !== 415) return thrown;
  return new Problem('unsupported-media-type', `Send the body with the Content-Type ${bodyTypes.join(' or ')}.`);
}

export function malformedBody(message: string): Problem {
  return new Problem('invalid-request', message, { errors: [{ in: 'body', pointer: '', message }] });
}

function invalidRequest(error: HttpError): Problem {
  const errors = (error.errors ?? []).flatMap(({ path, message }): FieldError[] => {
    const [, place = '', ...names] = truncate(path, 200).split('/');
    const where = PLACES[place];
    if (!where) return [];
    const reworded = REWORDINGS.reduce((text, [pattern, plain]) => text.replace(pattern, plain), message);
    const subject = /^[a-z]/.test(reworded) ? `${names.join('.') || 'The body'} ` : '';
    const pointer = names.map((name) => `/${name}`).join('');
    return [{ in: where, pointer, message: `${subject}${truncate(reworded, 300).replace(/\.$/, '')}.` }];
  });
  const message = errors.map((field) => field.message).join(' ') || truncate(error.message, 300);
  return new Problem('invalid-request', message, { errors });
}
