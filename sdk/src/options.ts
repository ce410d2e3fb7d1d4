import type { SignedLink } from '../generated/models';

export interface ClientOptions {
  /** The server's origin, such as `https://licet.example.com`. In a page that Licet serves, `location.origin`. */
  baseUrl: string;
  /** An access token or API key, or a function that is asked for one before each request. */
  token?: string | (() => string | undefined | Promise<string | undefined>);
  /**
   * Called when the server answers 401. Calls that fail together share one refresh, and each is then sent once more.
   * Return the new token, or nothing if the session is over. If `token` is a function, store the new token where that
   * function finds it.
   */
  refreshToken?: () => Promise<string | undefined>;
  /** Replaces the global `fetch`. */
  fetch?: typeof fetch;
  /**
   * How long the server may stay silent on one attempt. An upload that keeps moving never times out. Default 30,000, or
   * 290,000 for a content match.
   */
  timeoutMs?: number;
  /** How often a request is sent again after a network failure or a busy server. Default 2. */
  maxRetries?: number;
}

/** The last argument of every call. */
export interface RequestOptions extends Pick<ClientOptions, 'timeoutMs' | 'maxRetries'> {
  /** Aborts the call, which then rejects with the signal's reason. */
  signal?: AbortSignal | null;
  /** Added to the request. */
  headers?: RequestInit['headers'];
  /** Makes a write happen once even across restarts of your program. Without it, each call gets a random key. */
  idempotencyKey?: string;
}

/** How far an upload has come. */
export interface UploadProgress {
  sentBytes: number;
  totalBytes: number;
}

/** A Blob is one. So is anything else that can give any range of its bytes. */
export interface UploadSource {
  size: number;
  slice(start: number, end: number): Blob | Promise<Blob>;
}

/** A web stream, a Node stream, or any other async iterable. Text is sent as UTF-8. */
export type UploadStream = ReadableStream<Uint8Array | string> | AsyncIterable<Uint8Array | string>;

/** A string or a `file:` URL is a path, which needs Node. */
export type UploadInput = string | URL | UploadSource | UploadStream | Uint8Array | ArrayBuffer;

export interface UploadOptions extends RequestOptions {
  /** Needed unless the upload is a path, a File or a stream from `fs.createReadStream`. */
  filename?: string;
  /** Steps back when bytes have to be sent again. */
  onProgress?: (progress: UploadProgress) => void;
  /** Told the id of a resumable upload, for `resume` or `files.cancelUpload`. Small files have none. */
  onResumable?: (uploadId: string) => void;
  /** Goes on with an earlier upload of this same file. If the server no longer has it, starts again. */
  resume?: string;
}

/** A link, or a function that gets one. With a function, a download outlasts its link's five minutes. */
export type LinkSource = SignedLink | Promise<SignedLink> | (() => Promise<SignedLink>);

/** How far a download has come. */
export interface DownloadProgress {
  receivedBytes: number;
  totalBytes: number;
}

export interface DownloadOptions extends Omit<RequestOptions, 'idempotencyKey'> {
  onProgress?: (progress: DownloadProgress) => void;
}

export interface SavedFile extends Pick<SignedLink, 'filename' | 'byteSize' | 'sha256'> {
  /** Where it was saved. `filename` is its name on the server. */
  path: string;
}

/** What a generated operation hands to the transport. */
export interface ApiRequest extends RequestOptions, Pick<RequestInit, 'method' | 'body'> {
  onProgress?: (progress: UploadProgress) => void;
  isLongRunning?: boolean;
}

/** Sends one call to a path below `/api` and resolves to the body of the answer. */
export type Transport = <Result>(path: string, request?: ApiRequest) => Promise<Result>;
