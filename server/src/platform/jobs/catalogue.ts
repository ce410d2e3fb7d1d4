import type { EventStream } from '../database/tables/trace-events';
import type { Letter, LinkLetter } from '../letters';

type Nothing = Record<string, never>;

/** Every kind of job, with its payload. */
export interface JobPayloads {
  'assets.compare': { assetId: string; version: number };
  'assets.process': { assetId: string };
  'assets.process_slow': { assetId: string };
  'assets.sweep': Nothing;
  'assets.watermark': { assetId: string };
  'downloads.pack': { downloadId: string };
  'downloads.sweep': Nothing;
  'feed.sweep': Nothing;
  'files.erase': { keys: string[] };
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
  'royalties.issue': Nothing;
  'watches.check': { watchId: string };
  'watches.queue': Nothing;
  'webhooks.deliver': { webhookId: string };
  'webhooks.sweep': Nothing;
}

export type JobKind = keyof JobPayloads;
