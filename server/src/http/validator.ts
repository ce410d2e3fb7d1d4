import type { Request, RequestHandler } from 'express';
import { middleware } from 'express-openapi-validator';
import { Problem } from '../platform/problems';
import type { Services } from '../platform/services';
import { authenticator } from './authentication';
import { contractFor } from './contract-slice';
import { keepingCause } from './errors';
import type { Operation } from './operations';
import { uploadOptions } from './uploads';

/**
 * Gives each operation the steps that authenticate, then read any upload, then check the request against the contract.
 * Each has a validator of its own, made on first use: one for the whole contract would compile a pattern for every
 * path at every request.
 */
export function contractValidators(
  services: Services,
  validateResponses: boolean,
): (operation: Operation) => RequestHandler[] {
  const authenticate = authenticator(services);
  const security = (req: Request): Promise<boolean> => keepingCause(req, authenticate(req)).then(() => true);
  const create = (operation: Operation): RequestHandler[] =>
    middleware({
      apiSpec: contractFor(operation, validateResponses),
      // The contract is linted when it changes, which saves doing so here.
      validateApiSpec: false,
      validateResponses,
      validateSecurity: { handlers: { bearer: security, traceToken: security } },
      fileUploader: operation.takesFile && uploadOptions(services),
    });

  return (operation) => {
    let steps: RequestHandler[] | undefined;
    return guarded(operation, (req, res, next) => {
      const remaining = (steps ??= create(operation)).values();
      const step = (error?: unknown): void => {
        const { done, value } = remaining.next();
        if (error || done) next(error);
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

function plainContentType(header: string): string {
  const type = header.replace(/;.*/s, '').trim().toLowerCase();
  const boundary = /;\s*boundary=("[^";]*"|[^\s;]*)/i.exec(header)?.[1];
  return boundary ? `${type}; boundary=${boundary}` : type;
}
