import type { Asset, DownloadRequest, LiveEvent, SignedLink, UploadedFile } from '../generated/models';
import { createResources, type Resources } from '../generated/resources';
import { zip, type ZipOptions } from './downloads/zip';
import { streamEvents, type EventStreamOptions } from './event-stream';
import type {
  ClientOptions,
  DownloadOptions,
  LinkSource,
  SavedFile,
  Transport,
  UploadInput,
  UploadOptions,
} from './options';
import { waitUntilPublished, type WaitUntilPublishedOptions } from './publishing';
import { createTokens } from './tokens';
import { createTransport } from './transport';
import { upload } from './uploads/upload';

export interface Licet extends Omit<Resources, 'assets' | 'downloads' | 'events' | 'files'> {
  /** Publishing and finding assets. */
  assets: Resources['assets'] & {
    /** Resolves once the asset's files have passed their checks. Otherwise rejects with AssetNotPublishedError. */
    waitUntilPublished(id: string, options?: WaitUntilPublishedOptions): Promise<Asset>;
  };
  /** Uploads and download links. */
  files: Omit<Resources['files'], 'upload'> & {
    /**
     * Uploads a path, a stream or a Blob. Put the `path` that it answers into an asset or a contract within 24 hours. One over
     * 16 MiB goes in chunks, and carries on by itself after a lost connection.
     */
    upload(file: UploadInput, options?: UploadOptions): Promise<UploadedFile>;
    /**
     * Streams any link's file to a path, in Node, and carries on after a lost connection. The file gets its name, and
     * replaces any that has it, only once it is whole and matches the link's SHA-256.
     */
    download(link: LinkSource, path: string | URL, options?: DownloadOptions): Promise<SavedFile>;
    /** Reads any link's file into memory, and checks it against the link's SHA-256. Works in browsers too. */
    downloadBlob(link: LinkSource, options?: DownloadOptions): Promise<File>;
  };
  /** Several licensed assets in one ZIP. */
  downloads: Resources['downloads'] & {
    /** Prepares a download, waits until it is Ready, and gives its link. */
    zip(request: DownloadRequest, options?: ZipOptions): Promise<SignedLink>;
  };
  /** Changes as they happen. */
  events: Resources['events'] & {
    /**
     * Yields each event once and in order, reconnecting for as long as it takes. It ends when the signal aborts or the
     * loop is left, and throws if the server refuses the caller.
     */
    stream(options?: EventStreamOptions): AsyncGenerator<LiveEvent, void>;
  };
  /** Calls any path below `/api`, such as `/health`, with this client's token, timeout and retries. The body goes as it is. */
  request: Transport;
}

function assertOptions(options: unknown): void {
  if (typeof options !== 'object' || options === null) throw new TypeError('Pass createLicet({ baseUrl, token }).');
  // The likeliest slip would otherwise show only as a 401.
  if ('apiKey' in options && !('token' in options)) throw new TypeError('Pass an API key as the option "token".');
}

/** Makes a client. Two clients share nothing. */
export function createLicet(options: ClientOptions): Licet {
  assertOptions(options);
  const tokens = createTokens(options);
  const transport = createTransport(options, tokens);
  const resources = createResources(transport);
  return {
    ...resources,
    assets: { ...resources.assets, waitUntilPublished: (id, wait) => waitUntilPublished(transport, id, wait) },
    files: {
      ...resources.files,
      upload: (file, request) => upload(transport, file, { maxRetries: options.maxRetries, ...request }),
      // Loaded on first use, so that a page that saves no file does not carry the code.
      download: async (link, path, request) =>
        (await import('./downloads/download')).downloadToPath(options, link, path, request),
      downloadBlob: async (link, request) =>
        (await import('./downloads/download')).downloadBlob(options, link, request),
    },
    downloads: { ...resources.downloads, zip: (request, wait) => zip(transport, request, wait) },
    events: { ...resources.events, stream: (stream) => streamEvents(options, tokens, stream) },
    request: transport,
  };
}
