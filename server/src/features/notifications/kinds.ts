import { permissionsOf } from '../../access/permissions';
import type { Schema } from '../../platform/api';
import * as account from './account-kinds';
import * as asset from './asset-kinds';
import { derivativeDecided, derivativeRequested } from './derivative-kinds';
import type { Kind } from './kind';
import * as license from './license-kinds';
import * as negotiation from './negotiation-kinds';
import { offerChanged, offerReceived } from './offer-kinds';
import * as operator from './operator-kinds';
import { eventsVoided } from './void-kinds';
import { licenseRenewed, paymentRecorded, statementIssued } from './royalty-kinds';

export type KindName = Schema<'NotificationKind'>;

/** Every kind of notification, in the order of the settings page. */
export const kinds: Record<KindName, Kind> = {
  'license-requested': license.licenseRequested,
  'asset-awaiting-approval': license.assetAwaitingApproval,
  'asset-decided': license.assetDecided,
  'review-requested': license.reviewRequested,
  'review-decided': license.reviewDecided,
  'schedule-changed': negotiation.scheduleChanged,
  'amendment-proposed': negotiation.amendmentProposed,
  'amendment-decided': negotiation.amendmentDecided,
  'license-commented': negotiation.licenseCommented,
  'license-changed': negotiation.licenseChanged,
  'key-replaced': negotiation.keyReplaced,
  'location-changed': negotiation.locationChanged,
  'license-revoked': license.licenseRevoked,
  'license-cancelled': license.licenseCancelled,
  'license-expiring': license.licenseExpiring,
  'license-expired': license.licenseExpired,
  'license-renewed': licenseRenewed,
  'statement-issued': statementIssued,
  'payment-recorded': paymentRecorded,
  'offer-received': offerReceived,
  'offer-changed': offerChanged,
  'derivative-requested': derivativeRequested,
  'derivative-decided': derivativeDecided,
  'events-voided': eventsVoided,
  'finding-recorded': asset.findingRecorded,
  'asset-published': asset.assetPublished,
  'asset-rejected': asset.assetRejected,
  'asset-suspended': asset.assetSuspended,
  'member-joined': account.memberJoined,
  admitted: account.admitted,
  'webhook-failed': account.webhookFailed,
  'chain-blocked': operator.chainBlocked,
  'upload-flagged': operator.uploadFlagged,
};

export const kindNames = Object.keys(kinds).filter((name): name is KindName => name in kinds);

export function mayRead(role: Schema<'OrganizationRole'>, kind: KindName): boolean {
  const { needs } = kinds[kind];
  return !needs || permissionsOf[role].includes(needs);
}
