import type { Asset, DownloadRequest, LiveEvent, SignedLink, UploadedFile } from '../generated/models';
import { createResources, type Resources } from '../generated/resources';
import { zip, type ZipOptions } from './downloads';
import { streamEvents, type StreamOptions } from './event-stream';
import type { ClientOptions, Transport, UploadOptions, UploadSource } from './options';
import { waitUntilPublished, type WaitOptions } from './publishing';
import { createTokens } from './tokens';
import { createTransport } from './transport';
import { upload } from './upload';

export interface Licet extends Omit<Resources, 'assets' | 'downloads' | 'events' | 'files'> {
  /** Publishing and finding assets. */
  assets: Resources['assets'] & {
    /** Resolves once the asset's files have passed their checks. Otherwise rejects with AssetNotPublishedError. */
    waitUntilPublished(id: string, options?: WaitOptions): Promise<Asset>;
  };
  /** Uploads and download links. */
  files: Omit<Resources['files'], 'upload'> & {
    /**
     * Uploads a file. Put the `path` that it answers into an asset or a contract within 24 hours. One over
     * 16 MiB goes in chunks, and carries on by itself after a lost connection.
     *
     * In Node, `await fs.openAsBlob(path)` gives a Blob that streams from disk.
     */
    upload(file: UploadSource, options?: UploadOptions): Promise<UploadedFile>;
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
    stream(options?: StreamOptions): AsyncGenerator<LiveEvent, void>;
  };
  /** Calls any path below `/api` with this client's token, timeout and retries. */
  request: Transport;
}

/** Makes a client. Two clients share nothing. */
export function createLicet(options: ClientOptions): Licet {
  const tokens = createTokens(options);
  const transport = createTransport(options, tokens);
  const resources = createResources(transport);
  return {
    ...resources,
    assets: { ...resources.assets, waitUntilPublished: (id, wait) => waitUntilPublished(transport, id, wait) },
    files: {
      ...resources.files,
      upload: (file, request) => upload(transport, file, { maxRetries: options.maxRetries, ...request }),
    },
    downloads: { ...resources.downloads, zip: (request, wait) => zip(transport, request, wait) },
    events: { ...resources.events, stream: (stream) => streamEvents(options, tokens, stream) },
    request: transport,
  };
}
