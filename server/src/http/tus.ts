import type { UnderlyingSource } from 'node:stream/web';
import { type DataStore, ERRORS, Server } from '@tus/server';
import type { Request, Response } from 'express';
import { wrongOffset } from '../features/files/resumable/parts';
import type { TusExchange } from '../platform/handler';
import { Problem } from '../platform/problems';

const VERSION = '1.0.0';
const REQUEST_HEADERS = [
  'tus-resumable',
  'upload-length',
  'upload-offset',
  'upload-metadata',
  'content-type',
  'content-length',
];

/** What a page on another origin must be able to read. */
export const TUS_ANSWER_HEADERS = [
  'Tus-Resumable',
  'Tus-Version',
  'Tus-Extension',
  'Tus-Max-Size',
  'Upload-Offset',
  'Upload-Length',
  'Upload-Metadata',
  'Upload-Expires',
];

/** The library reads and writes the protocol. Authentication, CORS, statuses and errors stay the API's own. */
export function tusExchange(req: Request, res: Response): TusExchange {
  return {
    describe(extensions, maxBytes): void {
      res.set({ 'Tus-Resumable': VERSION, 'Tus-Version': VERSION, 'Tus-Extension': extensions.join(',') });
      res.set('Tus-Max-Size', String(maxBytes));
    },

    async serve(store, id): Promise<void> {
      res.set('Tus-Resumable', VERSION);
      // The SDK's generated call to cancel an upload is plain REST, and names no version.
      const version = req.get('tus-resumable') ?? VERSION;
      if (version !== VERSION) {
        const headers = { 'Tus-Version': VERSION };
        throw new Problem('unsupported-version', `This server speaks tus ${VERSION}.`, { headers });
      }
      const chunks = untilCutOff(req);
      try {
        const answer = await ask(store, id, toWebRequest(req, chunks));
        for (const name of TUS_ANSWER_HEADERS) {
          const value = answer.headers.get(name);
          if (value !== null) res.set(name, value);
        }
      } finally {
        // Some clients read no answer until they have sent everything.
        void chunks.return(undefined).then(() => req.resume());
      }
    },
  };
}

async function ask(datastore: DataStore, id: string, request: globalThis.Request): Promise<globalThis.Response> {
  const failures: unknown[] = [];
  const answer = await new Server({
    path: '/',
    datastore,
    namingFunction: () => id,
    getFileIdFromRequest: () => id,
    onResponseError: (_request, error) => void failures.push(error),
  }).handleWeb(request);
  if (answer.ok) return answer;

  const [failure] = failures;
  if (failure === ERRORS.INVALID_OFFSET) throw wrongOffset();
  if (answer.status === 413) throw new Problem('too-large', 'That is more than the Upload-Length of this upload.');
  if (failure instanceof Error) throw failure;
  throw new Problem('invalid-request', `The request does not follow tus ${VERSION}: ${(await answer.text()).trim()}.`);
}

/** A cut connection is an early end, so that the bytes which did arrive are kept. */
async function* untilCutOff(req: Request): AsyncGenerator<Uint8Array, undefined> {
  try {
    yield* req.iterator({ destroyOnReturn: false });
  } catch (err) {
    req.log.debug({ err }, 'An upload was cut off');
  }
}

function toWebRequest(req: Request, chunks: AsyncGenerator<Uint8Array, undefined>): globalThis.Request {
  const headers = new Headers({ 'tus-resumable': VERSION });
  for (const name of REQUEST_HEADERS) {
    const value = req.headers[name];
    if (value !== undefined) headers.set(name, String(value));
  }
  const source: UnderlyingSource<Uint8Array> = {
    async pull(controller) {
      const { done, value } = await chunks.next();
      if (done) controller.close();
      else controller.enqueue(value);
    },
  };
  const body = req.method === 'PATCH' ? new ReadableStream(source, { highWaterMark: 0 }) : undefined;
  const init = { method: req.method, headers, body, duplex: 'half' } as const;
  return new globalThis.Request('http://localhost/', init);
}
