import { Readable } from 'node:stream';
import type { AccountActor, Actor } from '../access/actor';
import { receiveFile } from '../features/files/receive-file';
import { handlers } from '../handlers';
import type { Context, Exchange } from '../platform/handler';
import type { Services } from '../platform/services';

/** Where the demo's history is played, with the clock set to the moment that is being played. */
export interface Stage extends Services {
  origin: string;
}

export interface BlankRequest<Who extends Actor> extends Context<Who> {
  path: Record<string, never>;
  query: Record<string, never>;
  body: undefined;
  http: Exchange;
}

const http: Exchange = { address: '', header: () => undefined, cookie: () => undefined, setCookie: () => undefined };

/** What a handler needs besides its own parameters. */
export function requestBy<Who extends Actor>(stage: Stage, actor: Who): BlankRequest<Who> {
  return { ...stage, actor, path: {}, query: {}, body: undefined, http };
}

/** Resolves to the upload's `path`. */
export async function upload(request: BlankRequest<AccountActor>, filename: string, bytes: Buffer): Promise<string> {
  const file = await receiveFile(request, { content: Readable.from([bytes]), filename, expectedBytes: bytes.length });
  const { path } = await handlers.uploadFile({ ...request, body: { file: filename }, http: { ...http, file } });
  return path;
}
