import { processAsset } from './features/assets/pipeline/process-asset';
import { writeAudit } from './features/audit/write-audit';
import { keepScores } from './features/discovery/keep-scores';
import { packDownload } from './features/downloads/pack';
import { sweepDownloads } from './features/downloads/sweep';
import { sweepFeed } from './features/events/sweep-feed';
import { eraseStoredFiles } from './features/files/erase-files';
import { sweepRejected } from './features/assets/pipeline/sweep-rejected';
import { watermarkAsset } from './features/assets/pipeline/watermark';
import { joinUpload } from './features/files/resumable/finish';
import { sweepUploads } from './features/files/sweep';
import { checkUpload, queueUploadChecks } from './features/flagged-uploads/check-upload';
import { anchorRecords } from './features/ledger/anchor';
import { writeLedgerRecords } from './features/ledger/write-records';
import { expireLicenses } from './features/licenses/end-license';
import { warnOfExpiry } from './features/licenses/expiry-warnings';
import { sendMailedLink } from './features/mail/mailed-links';
import { sendLetter } from './features/mail/send-letter';
import { renewFingerprints } from './features/match/renew-fingerprints';
import { countSignIns } from './features/operator/analytics';
import { mailNotifications } from './features/notifications/mail-notifications';
import { writeNotifications } from './features/notifications/write-notifications';
import { foldRollups } from './features/trace-events/fold-rollups';
import { checkWatchStep } from './features/watches/check-watch';
import { queueDueWatches } from './features/watches/schedule';
import { deliverWebhooks } from './features/webhooks/deliver';
import { sweepWebhooks } from './features/webhooks/erase';
import { queueDeliveries } from './features/webhooks/queue-deliveries';
import { issueStatements } from './features/royalties/issue';
import { writeFeed } from './platform/events/feed';
import type { Subscriber } from './platform/events/relay';
import type { Jobs } from './platform/jobs/job';
import { pruneOldRows } from './platform/jobs/prune';

export const jobs: Jobs = {
  'assets.compare': checkUpload,
  'assets.process': processAsset,
  'assets.process_slow': processAsset,
  'assets.sweep': sweepRejected,
  'assets.watermark': watermarkAsset,
  'downloads.pack': packDownload,
  'downloads.sweep': sweepDownloads,
  'feed.sweep': sweepFeed,
  'files.erase': eraseStoredFiles,
  'files.join': joinUpload,
  'files.sweep': sweepUploads,
  'fingerprints.renew': renewFingerprints,
  'ledger.anchor': anchorRecords,
  'licenses.expire': expireLicenses,
  'licenses.warn': warnOfExpiry,
  'mail.link': sendMailedLink,
  'mail.send': sendLetter,
  'notifications.mail': mailNotifications,
  'platform.prune': pruneOldRows,
  'rollups.fold': foldRollups,
  'royalties.issue': issueStatements,
  'watches.check': checkWatchStep,
  'watches.queue': queueDueWatches,
  'webhooks.deliver': deliverWebhooks,
  'webhooks.sweep': sweepWebhooks,
};

/** The readers of the event log. */
export const subscribers: readonly Subscriber[] = [
  countSignIns,
  writeLedgerRecords,
  keepScores,
  queueUploadChecks,
  writeNotifications,
  writeAudit,
  writeFeed,
  queueDeliveries,
];
