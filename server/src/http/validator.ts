import type { Request, RequestHandler } from 'express';
import { middleware } from 'express-openapi-validator';
import type { OpenAPIV3 } from 'express-openapi-validator/dist/framework/types';
import contract from '../generated/openapi.json';
import { fromJson } from '../platform/database/json';
import type { Services } from '../platform/services';
import { authenticator } from './authentication';
import { keepingCause } from './errors';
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

/**
 * One invalid item would fail a whole body. So in an array marked `x-checked-per-item`, the validator checks only the
 * fields that the mark names, and the handler reports on each item.
 */
function checkOnlyNamedFields(_key: string, value: unknown): unknown {
  if (typeof value !== 'object' || value === null || !('x-checked-per-item' in value)) return value;
  const { 'x-checked-per-item': properties, ...array } = value;
  return { ...array, items: { type: 'object', required: Object.keys(properties ?? {}), properties } };
}
