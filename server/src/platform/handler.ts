import type { Readable } from 'node:stream';
import type { DataStore } from '@tus/server';
import type { AccountActor, Actor } from '../access/actor';
import type { ActorFor } from '../access/gates';
import type { ByteRange } from '../adapters/storage/storage';
import type { BodyOf, OperationId, PathOf, QueryOf, SuccessOf } from './api';
import type { Services } from './services';
import type { Transactional } from './transaction';

/** A file that has been streamed into storage, and that only its hold refers to yet. */
export interface ReceivedFile {
  id: string;
  filename: string;
  byteSize: number;
  sha256: string;
}

/** The tus protocol, which travels in headers. */
export interface TusExchange {
  describe(extensions: string[], maxBytes: number): void;
  /** Carries out the request on the upload `id`. */
  serve(store: DataStore, id: string): Promise<void>;
}

/** The little of HTTP that some use cases need. */
export interface Exchange {
  /** The caller's network address, as far as the trusted proxies vouch for it. */
  address: string;
  header(name: string): string | undefined;
  cookie(name: string): string | undefined;
  /** Always httpOnly. Only a `lax` one is sent when another site leads the browser here. A `maxAgeMs` of 0 clears it. */
  setCookie(name: string, value: string, options: { path: string; maxAgeMs: number; sameSite?: 'lax' }): void;
  file?: ReceivedFile;
  tus?: TusExchange;
}

/** An answer that is bytes. It is an attachment when it has a `filename`. */
export interface Download {
  contentType: string;
  byteSize: number;
  etag: string;
  cacheControl: string;
  filename?: string;
  open(range?: ByteRange): Promise<Readable>;
}

/** An answer that sends the browser on. */
export interface Redirect {
  redirectTo: string;
}

/** Without `data`, it only moves the caller's resume point. Without `id` too, it is a heartbeat. */
export interface StreamMessage<Data> {
  id?: number;
  data?: Data;
}

export interface StreamConnection {
  /** Aborts when the caller has gone. */
  signal: AbortSignal;
  /** Who the caller's token stands for now. Undefined once it no longer passes the operation's gate. */
  currentActor: () => Promise<Actor | undefined>;
}

/** An answer that is server-sent events. Until its first message, it can still refuse by throwing. */
export interface Stream<Data> {
  messages(connection: StreamConnection): AsyncIterable<StreamMessage<Data>>;
}

/** Who asks, and with what. Loaders and presenters take this. */
export interface Context<Who extends Actor = AccountActor> extends Services, Transactional {
  actor: Who;
  /** Where the caller reaches us, such as `https://licet.example.com`. */
  origin: string;
}

export interface Request<K extends OperationId> extends Context<ActorFor<K>> {
  path: PathOf<K>;
  query: QueryOf<K>;
  body: BodyOf<K>;
  http: Exchange;
}

type Answer<K extends OperationId> =
  SuccessOf<K> extends { content: infer Content }
    ? Content extends { 'application/json': infer Body }
      ? Body
      : Content extends { 'text/event-stream': infer Data }
        ? Stream<Data>
        : Download
    : SuccessOf<K> extends { headers: { Location: string } }
      ? Redirect
      : undefined;

/** One use case, typed from the contract by its operationId. */
export type Handler<K extends OperationId> = (
  request: Request<K>,
) => Answer<K> extends undefined ? Promise<void> : Promise<Answer<K>>;

export type Handlers = { [K in OperationId]: Handler<K> };
