import type { RequestHandler } from 'express';
import { BASE_PATH } from './operations';

/** Addresses at which stock libraries look for two of the API's operations. */
const ALIASES = new Map([
  ['/.well-known/oauth-authorization-server', `${BASE_PATH}/oauth/metadata`],
  ['/.well-known/jwks.json', `${BASE_PATH}/trace/jwks`],
]);

const OPERATIONS = new Set(ALIASES.values());

export const wellKnown: RequestHandler = (req, res, next) => {
  const operation = ALIASES.get(req.path);
  // The validator reads the original address.
  if (operation) req.url = req.originalUrl = operation;
  // They are the same for everyone, and a product in a browser needs the keys wherever it is served from.
  if (OPERATIONS.has(req.path)) res.set('Access-Control-Allow-Origin', '*');
  next();
};
