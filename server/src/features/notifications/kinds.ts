import { permissionsOf } from '../../access/permissions';
import type { Schema } from '../../platform/api';
import { derivativeDecided, derivativeRequested } from './derivative-kinds';
import { findingRecorded } from './finding-kinds';
import type { Kind } from './kind';
import * as license from './license-kinds';
import * as negotiation from './negotiation-kinds';
import { offerChanged, offerReceived } from './offer-kinds';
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
  'finding-recorded': findingRecorded,

  'asset-published': {
    topic: 'Assets',
    label: 'An asset is published',
    needs: 'assets:read',
    byMail: false,
    notice(event) {
      if (event.type !== 'asset.published') return false;
      const { id, title } = event.data.asset;
      return {
        to: event.audience,
        title: 'Asset published',
        message: `${title} passed its checks.`,
        path: `/assets/${id}`,
        series: {
          key: 'uploads',
          many: (count) => ({
            title: `${count} assets published`,
            message: `The latest is ${title}.`,
            path: '/assets/owned',
          }),
        },
      };
    },
  },
  'asset-rejected': {
    topic: 'Assets',
    label: 'An upload is rejected',
    needs: 'assets:read',
    byMail: true,
    notice(event) {
      if (event.type !== 'asset.rejected') return false;
      const { title, reason, message, malware } = event.data;
      const cause = malware ? ' for malware' : '';
      return {
        to: event.audience,
        title: `Upload rejected${cause}`,
        message: `${title}: ${message}`,
        path: `/assets/${event.subjectId}`,
        series: {
          key: malware ? 'malware' : reason,
          many: (count) => ({
            title: `${count} uploads rejected${cause}`,
            message: `The latest is ${title}: ${message}`,
            path: '/assets/owned',
          }),
        },
      };
    },
  },
  'asset-suspended': {
    topic: 'Assets',
    label: 'The operator suspends or reinstates an asset that you own or license',
    needs: 'assets:read',
    byMail: true,
    notice(event) {
      if (event.type !== 'asset.suspended' && event.type !== 'asset.reinstated') return false;
      const [title, effect] =
        event.type === 'asset.suspended'
          ? ['Asset suspended', 'cannot be licensed, downloaded or used under any license for now']
          : ['Asset reinstated', 'can be used again'];
      return {
        to: event.audience,
        title,
        message: `${event.data.title} ${effect}.`,
        path: `/assets/${event.subjectId}`,
      };
    },
  },

  'member-joined': {
    topic: 'People',
    label: 'Someone joins your organization',
    byMail: false,
    notice: async (event, nameOf) =>
      event.type === 'organization.member_joined' && {
        to: [event.subjectId],
        except: event.data.userId,
        title: 'A member joined',
        message: `${await nameOf(event.data.userId)} joined ${await nameOf(event.subjectId)} as ${event.data.role}.`,
        path: '/settings/organization',
      },
  },
  admitted: {
    topic: 'People',
    label: 'You are admitted',
    byMail: false,
    // Without an actor, people let themselves in by verifying their address.
    notice: ({ type, subjectId, userId }) =>
      type === 'account.admitted' &&
      userId !== null && {
        to: [subjectId],
        title: 'Welcome to Licet',
        message: 'You have been admitted. The marketplace is a good place to start.',
        path: '/assets/list',
      },
  },

  'webhook-failed': {
    topic: 'Integrations',
    label: 'A webhook cannot deliver an event for three days',
    needs: 'keys:manage',
    byMail: true,
    notice: (event) =>
      event.type === 'webhook.failed' && {
        to: event.audience,
        title: 'A webhook is failing',
        message: `${event.data.name} did not accept an event for three days. Fix the endpoint, then retry the failed deliveries.`,
        path: `/settings/webhooks/${event.subjectId}`,
      },
  },
  'chain-blocked': {
    topic: 'Operator',
    label: 'Ledger records cannot reach the chain',
    byMail: true,
    notice: (event) =>
      event.type === 'deployment.chain_blocked' && {
        to: event.audience,
        title: 'Ledger records cannot reach the chain',
        message: event.data.message,
        path: '/operator/chain',
      },
  },
  'upload-flagged': {
    topic: 'Operator',
    label: "An upload matches another owner's asset",
    byMail: true,
    notice(event) {
      if (event.type !== 'deployment.upload_flagged') return false;
      const { title, isDeclaredDerivative } = event.data;
      return {
        to: event.audience,
        title: 'An upload was flagged',
        message: `${title} matches ${isDeclaredDerivative ? 'the asset that it says it derives from' : "another owner's asset"}.`,
        path: '/operator/flagged-uploads',
        series: {
          key: 'flags',
          many: (count) => ({ title: `${count} uploads were flagged`, message: `The latest is ${title}.` }),
        },
      };
    },
  },
};

export const kindNames = Object.keys(kinds).filter((name): name is KindName => name in kinds);

export function mayRead(role: Schema<'OrganizationRole'>, kind: KindName): boolean {
  const { needs } = kinds[kind];
  return !needs || permissionsOf[role].includes(needs);
}
