import type { LicenseEvent, LicenseEventType } from '@licet/sdk';
import { formatDate } from '../../lib/dates';
import { submissionOf } from './standing';

const sentences: Record<LicenseEventType, (event: LicenseEvent) => string> = {
  'license.created': () => 'License requested',
  'license.terms_accepted': () => 'Terms accepted',
  'license.asset_added': ({ assetTitle = 'An asset' }) => `${assetTitle} added`,
  'license.asset_removed': ({ assetTitle = 'An asset' }) => `${assetTitle} removed`,
  'license.asset_reviewed': ({ assetTitle = 'An asset', outcome = 'Reviewed' }) =>
    `${assetTitle} ${outcome.toLowerCase()}`,
  'license.link_added': () => 'Link submitted',
  'license.link_removed': () => 'Link removed',
  'license.contract_added': () => 'Contract uploaded',
  'license.contract_removed': () => 'Contract removed',
  'license.reviewed': ({ phase, outcome = 'Reviewed' }) => `${outcome} the ${submissionOf(phase)}`,
  'license.asset_revoked': ({ assetTitle = 'An asset' }) => `${assetTitle} revoked`,
  'license.schedule_changed': () => 'Schedule changed',
  'license.schedule_accepted': () => 'Accepted the IP owner’s changes',
  'license.commented': () => 'Commented',
  'license.key_replaced': () => 'Launch key replaced',
  'license.location_declared': () => 'Location declared',
  'license.location_accepted': () => 'Location accepted',
  'license.location_declined': () => 'Location declined',
  'license.location_withdrawn': () => 'Location withdrawn',
  'license.extended': ({ expiresAt }) => `More time given${expiresAt ? `, until ${formatDate(expiresAt)}` : ''}`,
  'license.amendment_proposed': ({ amendmentKind = 'Amendment' }) => `${amendmentKind} proposed`,
  'license.amendment_declined': ({ amendmentKind = 'Amendment' }) => `${amendmentKind} declined`,
  'license.amendment_withdrawn': ({ amendmentKind = 'Amendment' }) => `${amendmentKind} withdrawn`,
  'license.amended': ({ party }) => (party ? 'Amendment accepted' : 'Renewed by its revenue threshold'),
  'license.expiring': () => 'Both parties warned of expiry',
  'license.succeeded': () => 'Successor agreed',
  'license.continued': () => 'Started as the successor of an expired license',
  'license.revoked': () => 'License revoked',
  'license.cancelled': () => 'License cancelled',
  'license.expired': () => 'License expired',
};

export function describeEvent(event: LicenseEvent): string {
  return sentences[event.type](event);
}
