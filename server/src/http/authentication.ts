import type { Request, RequestHandler } from 'express';
import { Passport } from 'passport';
import { Strategy as BearerStrategy } from 'passport-http-bearer';
import { type Actor, anonymous } from '../access/actor';
import { gates, passGate } from '../access/gates';
import { authenticateSession } from '../features/accounts/load-actor';
import { authenticateApiKey, SECRET_PREFIX } from '../features/api-keys/authenticate';
import { authenticateTraceToken } from '../features/trace/authenticate';
import type { OperationId } from '../platform/api';
import { present } from '../platform/collections';
import { Problem } from '../platform/problems';
import type { Services } from '../platform/services';
import { readToken } from '../platform/tokens';

const actors = new WeakMap<Request, Actor>();
const operations = new WeakMap<Request, OperationId>();

export function actorOf(req: Request): Actor {
  return actors.get(req) ?? anonymous;
}

/** Lets authentication refuse a caller at the operation's gate before any upload is read. */
export function nameOperation(req: Request, operation: OperationId): void {
  operations.set(req, operation);
}

export function operationOf(req: Request): OperationId | undefined {
  return operations.get(req);
}

async function identify(services: Services, token: string): Promise<Actor | undefined> {
  if (token.startsWith(SECRET_PREFIX)) return authenticateApiKey(services, token);
  const claims = readToken(services, token);
  if (!claims) return undefined;
  return claims.use === 'access' ? authenticateSession(services, claims) : authenticateTraceToken(services, claims);
}

export function authenticator(services: Services): (req: Request) => Promise<void> {
  const passport = new Passport().use(
    new BearerStrategy((token, done) => {
      identify(services, token).then((actor) => done(null, actor ?? false), done);
    }),
  );

  return async (req) => {
    const actor = await new Promise<Actor | false>((resolve, reject) => {
      const run: unknown = passport.authenticate(
        'bearer',
        { session: false },
        (error: Error | null, who: Actor | false) => (error ? reject(error) : resolve(who)),
      );
      if (isMiddleware(run)) void run(req, present(req.res, 'response'), reject);
    });
    const operation = present(operations.get(req), 'operation');
    if (!actor) {
      const remedy = gates[operation] === 'trace' ? 'Trade the trace key for a new one.' : 'Sign in again.';
      throw new Problem('unauthenticated', `The token is missing, wrong or expired. ${remedy}`);
    }
    passGate(operation, actor);
    actors.set(req, actor);
  };
}

/** For an answer that outlasts the check at its start. Undefined if the same request would now be refused. */
export async function authenticateAgain(services: Services, req: Request): Promise<Actor | undefined> {
  try {
    await authenticator(services)(req);
    return actorOf(req);
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

function isMiddleware(value: unknown): value is RequestHandler {
  return typeof value === 'function';
}
