export * from '../generated/models';
export { createLicet, type Licet } from './client';
export type { ZipOptions } from './downloads';
export { LicetConnectionError, LicetError, type LicetErrorCode } from './errors';
export type { StreamOptions } from './event-stream';
export type { ClientOptions, RequestOptions, UploadOptions, UploadProgress, UploadSource } from './options';
export type { PagePromise } from './pagination';
export { AssetNotPublishedError, type WaitOptions } from './publishing';
export { verifyWebhook, type WebhookRequest, WebhookVerificationError } from './webhooks';
