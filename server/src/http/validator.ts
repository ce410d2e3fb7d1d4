import type { Request, RequestHandler } from 'express';
import { middleware } from 'express-openapi-validator';
import type { OpenAPIV3 } from 'express-openapi-validator/dist/framework/types';
import { z } from 'zod';
import contract from '../generated/openapi.json';
import { fromJson } from '../platform/database/json';
import { Problem } from '../platform/problems';
import type { Services } from '../platform/services';
import { authenticator } from './authentication';
import { keepingCause } from './errors';
import type { Operation } from './operations';
import { uploadOptions } from './uploads';

/** Authenticates, then reads any upload, then checks the request against the contract. */
export function contractValidator(services: Services, validateResponses: boolean): RequestHandler[] {
  const authenticate = authenticator(services);
  const security = (req: Request): Promise<boolean> => keepingCause(req, authenticate(req)).then(() => true);
  return middleware({
    apiSpec: fromJson<OpenAPIV3.DocumentV3>(JSON.stringify(contract, checkOnlyNamedFields)),
    // The contract is linted when it changes, which saves doing so at every start.
    validateApiSpec: false,
    validateResponses,
    validateSecurity: { handlers: { bearer: security, traceToken: security } },
    fileUploader: uploadOptions(services),
  });
}

const validatedSchema = z.object({ openapi: z.object({ schema: z.object({ operationId: z.string() }) }) });

/** The validator as one operation's route needs it. */
export function validateAs(operation: Operation, validator: RequestHandler[]): RequestHandler[] {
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
    // The validator finds the operation by itself, and for an odd address it may find another, or none.
    if (validatedSchema.safeParse(req).data?.openapi.schema.operationId !== operation.id) {
      throw new Problem('not-found', 'There is nothing at this address.');
    }
    next();
  };
  return [prepare, ...validator, confirm];
}

function plainContentType(header: string): string {
  const type = header.replace(/;.*/s, '').trim().toLowerCase();
  const boundary = /;\s*boundary=("[^";]*"|[^\s;]*)/i.exec(header)?.[1];
  return boundary ? `${type}; boundary=${boundary}` : type;
}

/**
 * One invalid item would fail a whole body. So in an array marked `x-checked-per-item`, the validator checks only the
 * fields that the mark names, and the handler reports on each item.
 */
function checkOnlyNamedFields(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('x-checked-per-item' in value)) return value;
  const { 'x-checked-per-item': properties, ...array } = value;
  return { ...array, items: { type: 'object', required: Object.keys(properties ?? {}), properties } };
}
