export * from '../generated/public-models';
export { createLicet, type Licet } from './client';
export type { ZipOptions } from './downloads/zip';
export { LicetConnectionError, LicetError, type LicetErrorCode } from './errors';
export type { EventStreamOptions } from './event-stream';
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
export { AssetNotPublishedError, type WaitUntilPublishedOptions } from './publishing';
export { verifyWebhook, type VerifyWebhookOptions, WebhookVerificationError } from './webhooks';
