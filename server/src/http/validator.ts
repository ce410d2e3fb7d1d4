import type { Request, RequestHandler } from 'express';
import { OpenApiValidator } from 'express-openapi-validator/dist/openapi.validator.js';
import { present } from '../platform/collections';
import { invalidParameter, Problem } from '../platform/problems';
import type { Services } from '../platform/services';
import { authenticator } from './authentication';
import { specFor } from './contract-slice';
import { keepingCause } from './errors';
import { namingBodyTypes } from './library-errors';
import type { Operation } from './operations';
import { uploadOptions } from './uploads';

/** Compiling is slow, so the servers of one process share validators, and each request brings its own authentication. */
const sharedSteps = new Map<string, RequestHandler[]>();
const authentications = new WeakMap<Request, (req: Request) => Promise<void>>();

async function security(req: Request): Promise<boolean> {
  await keepingCause(req, present(authentications.get(req), 'authentication')(req));
  return true;
}

/**
 * Gives each operation the steps that authenticate, then read any upload, then check the request against the contract.
 * Each has a validator of its own, made on first use: one for the whole contract would compile a pattern for every
 * path at every request.
 */
export function contractValidators(services: Services): (operation: Operation) => RequestHandler[] {
  const authenticate = authenticator(services);

  // The library's `middleware` would first compile the schema of OpenAPI itself, each time, even when told not to use it.
  function create(operation: Operation): RequestHandler[] {
    const spec = specFor(operation);
    return new OpenApiValidator({
      apiSpec: spec.apiDoc,
      // The default mode only looks at the digits, and would take 30 February.
      ajvFormats: { mode: 'full' },
      validateSecurity: { handlers: { bearer: security, traceToken: security } },
      fileUploader: operation.takesFile && uploadOptions(services),
    }).installMiddleware(Promise.resolve(spec));
  }

  function stepsFor(operation: Operation): RequestHandler[] {
    // An upload goes to this server's storage.
    if (operation.takesFile) return create(operation);
    const steps = sharedSteps.get(operation.id) ?? create(operation);
    sharedSteps.set(operation.id, steps);
    return steps;
  }

  return (operation) => {
    let steps: RequestHandler[] | undefined;
    return guarded(operation, (req, res, next) => {
      authentications.set(req, authenticate);
      const remaining = (steps ??= stepsFor(operation)).values();
      const step = (error?: unknown): void => {
        const { done, value } = remaining.next();
        if (error) next(namingBodyTypes(error, operation.bodyTypes));
        else if (done) next();
        else void value(req, res, step);
      };
      step();
    });
  };
}

function guarded(operation: Operation, validator: RequestHandler): RequestHandler[] {
  const prepare: RequestHandler = (req, res, next) => {
    // The contract leaves HEAD implied.
    res.locals.isHead = req.method === 'HEAD';
    req.method = operation.method.toUpperCase();
    // The validator compiles and keeps a schema for each Content-Type that it meets, so callers must not invent them.
    if (operation.takesBody) req.headers['content-type'] &&= plainContentType(req.headers['content-type']);
    else delete req.headers['content-type'];
    refuseNestedParameters(req.url.replace(/^[^?]*/, ''));
    next();
  };
  const confirm: RequestHandler = (req, res, next) => {
    if (res.locals.isHead === true) req.method = 'HEAD';
    // The validator reads the address by itself, and lets one pass that it takes to be outside the API.
    if (!('openapi' in req)) throw new Problem('not-found', 'There is nothing at this address.');
    next();
  };
  return [prepare, validator, confirm];
}

/** The validator reads `ids[a]` as an object, and then fails on it. */
function refuseNestedParameters(search: string): void {
  const name = /(?:^\?|&)([^&=[]*?)(\[|%5b)/i.exec(search)?.[1];
  if (name === undefined) return;
  throw invalidParameter(name, `${name} cannot be followed by brackets. To give several values, repeat it.`);
}

function plainContentType(header: string): string {
  const type = header.replace(/;.*/s, '').trim().toLowerCase();
  const boundary = /;\s*boundary=("[^";]*"|[^\s;]*)/i.exec(header)?.[1];
  return boundary ? `${type}; boundary=${boundary}` : type;
}
