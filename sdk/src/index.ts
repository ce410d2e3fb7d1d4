export * from '../generated/models';
// The contract's longer name keeps clear of the settings class in other languages' clients.
export type { ServerConfiguration as Configuration } from '../generated/models';
export { createLicet, type Licet } from './client';
export type { ZipOptions } from './downloads/zip';
export { LicetConnectionError, LicetError, type LicetErrorCode } from './errors';
export type { StreamOptions } from './event-stream';
export type {
  ClientOptions,
  DownloadOptions,
  DownloadProgress,
  LinkSource,
  RequestOptions,
  SavedFile,
  UploadInput,
  UploadOptions,
  UploadProgress,
  UploadSource,
  UploadStream,
} from './options';
export type { PagePromise } from './pagination';
export { AssetNotPublishedError, type WaitOptions } from './publishing';
export { verifyWebhook, type WebhookRequest, WebhookVerificationError } from './webhooks';
