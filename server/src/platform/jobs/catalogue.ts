import type { EventStream } from '../database/tables/trace-events';
import type { Letter, LinkLetter } from '../letters';

type Nothing = Record<string, never>;

/** Every kind of job, with its payload. */
export interface JobPayloads {
  'asset.process': { assetId: string };
  'files.erase': { keys: string[] };
  'asset.process_slow': { assetId: string };
  'asset.compare': { assetId: string; version: number };
  'asset.sweep': Nothing;
  'asset.watermark': { assetId: string };
  'downloads.pack': { downloadId: string };
  'downloads.sweep': Nothing;
  'files.join': { uploadId: string };
  'files.sweep': Nothing;
  'fingerprints.renew': Nothing;
  'ledger.anchor': Nothing;
  'licenses.expire': Nothing;
  'licenses.warn': Nothing;
  'mail.link': { tokenId: string; letter: LinkLetter };
  'mail.send': { to: string; letter: Letter };
  'notifications.mail': { userId: string };
  'platform.prune': Nothing;
  'rollups.fold': EventStream;
  'watches.check': { watchId: string };
  'watches.queue': Nothing;
  'webhooks.deliver': { webhookId: string };
  'webhooks.sweep': Nothing;
  'royalties.issue': Nothing;
}

export type JobKind = keyof JobPayloads;
