import cookieParser from 'cookie-parser';
import { type Express, type RequestHandler, Router } from 'express';
import { z } from 'zod';
import { passGate } from '../access/gates';
import type { OperationId } from '../platform/api';
import { MINUTE } from '../platform/clock';
import { groupBy } from '../platform/collections';
import { Problem } from '../platform/problems';
import type { Handler, Handlers, Redirect, Request } from '../platform/handler';
import type { Services } from '../platform/services';
import { actorOf, authenticateAgain, nameOperation } from './authentication';
import { isDownload, sendDownload } from './downloads';
import { exchangeOf } from './exchange';
import { runOnce } from './idempotency';
import { bodyParsers, checkInput } from './input';
import { BASE_PATH, listOperations, type Operation, routeOf } from './operations';
import { isStream, sendStream } from './streams';
import { discardUpload } from './uploads';
import { contractValidators } from './validator';

/** The search of a long recording is silent for longer than a connection may otherwise be. */
const LONG_RUNNING_SILENCE_MS = 10 * MINUTE;

const located = z.object({ url: z.string() });

export interface ApiOptions {
  services: Services;
  handlers: Handlers;
  /** Without it, links are built on the address that each request came to. */
  publicUrl?: string;
  /** The tests hold every answer to the contract. */
  checkAnswers?: (operation: Operation) => RequestHandler;
  /** Told when a request may have left events or jobs. */
  onWrite(): void;
}

/** Binds every operation of the contract to its handler. */
export function serveApi(app: Express, options: ApiOptions): void {
  const validatorFor = contractValidators(options.services);
  // Express tries routes one by one, so each first segment has a router of its own.
  const routers = new Map<string, Router>();
  const readers = [cookieParser(), ...bodyParsers()];

  for (const [path, operations] of groupBy(listOperations(), (operation) => operation.path)) {
    const area = areaOf(BASE_PATH + path);
    const router = routers.get(area) ?? Router();
    routers.set(area, router);
    const route = router.route(routeOf(path));
    for (const operation of operations) {
      const { id } = operation;
      if (!isOperationId(id, options.handlers)) throw new Error(`The operation ${id} has no handler.`);
      const name: RequestHandler = (req, _res, next) => {
        nameOperation(req, id);
        next();
      };
      const checks = [...validatorFor(operation), ...(options.checkAnswers ? [options.checkAnswers(operation)] : [])];
      route[operation.method](name, readers, checks, bind(id, options.handlers, operation, options));
    }
    const Allow = operations.map(({ method }) => method.toUpperCase()).join(', ');
    route.all((req) => {
      throw new Problem('method-not-allowed', `This address takes ${Allow}, not ${req.method}.`, {
        headers: { Allow },
      });
    });
  }
  app.use((req, res, next) => {
    const router = routers.get(areaOf(req.path));
    if (router) router(req, res, next);
    else next();
  });
  app.use(BASE_PATH, () => {
    throw new Problem('not-found', 'There is no such operation. The reference at /api/reference/ lists them all.');
  });
}

function areaOf(path: string): string {
  const end = path.indexOf('/', BASE_PATH.length + 1);
  return (end < 0 ? path : path.slice(0, end)).toLowerCase();
}

function isOperationId(id: string, handlers: Handlers): id is OperationId {
  return id in handlers;
}

function isRedirect(answer: unknown): answer is Redirect {
  return typeof answer === 'object' && answer !== null && 'redirectTo' in answer;
}

function bind<K extends OperationId>(
  id: K,
  handlers: { [Id in K]: Handler<Id> },
  operation: Operation,
  options: ApiOptions,
): RequestHandler {
  const handler: Handler<K> = handlers[id];
  return async (req, res) => {
    const services = { ...options.services, log: req.log };
    const origin = options.publicUrl ?? `${req.protocol}://${req.host}`;
    const actor = actorOf(req);
    passGate(id, actor);
    if (operation.isLongRunning) res.setTimeout(LONG_RUNNING_SILENCE_MS);

    const unchecked: Record<'path' | 'query' | 'body', unknown> = {
      path: req.params,
      query: req.query,
      body: req.body,
    };
    checkInput(id, unchecked);
    // The validator has just held these to the contract that the types are generated from.
    const input = unchecked as Pick<Request<K>, 'path' | 'query' | 'body'>;
    const http = exchangeOf(req, res, origin);
    const isWrite = !['get', 'head', 'options'].includes(operation.method);
    const key = isWrite ? req.get('idempotency-key') : undefined;

    const upload = [http.file?.sha256, http.file?.filename, req.get('upload-length'), req.get('upload-metadata')];

    let committed = false;
    const { answer, replayed } = await runOnce(
      services,
      { operation: id, actor, key, input: [input, upload] },
      async (beforeCommit) => {
        const result = await handler({ ...services, ...input, actor, origin, http, beforeCommit });
        committed = true;
        return result;
      },
    ).finally(() => (committed ? undefined : discardUpload(services, http.file)));
    // Bytes that arrive leave no event or job.
    if (isWrite && id !== 'uploadFile' && id !== 'appendToUpload') options.onWrite();

    if (isDownload(answer)) return sendDownload(req, res, answer);
    if (isStream(answer)) return sendStream(req, res, answer, () => authenticateAgain(services, req));
    if (operation.locates) res.location(located.parse(answer).url);
    // RFC 6749 section 5.1.
    if (id === 'createTraceToken') res.set('Pragma', 'no-cache');
    if (replayed) res.set('Idempotent-Replayed', 'true');
    res.status(operation.successStatus).set('Cache-Control', 'no-store');
    if (answer === undefined) res.end();
    else if (isRedirect(answer)) res.location(answer.redirectTo).end();
    else res.json(answer);
  };
}
