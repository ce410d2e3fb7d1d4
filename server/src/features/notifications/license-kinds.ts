import type { Schema } from '../../platform/api';
import type { LicenseEventData, LicenseSnapshot } from '../../platform/events/catalogue';
import type { LoggedEvent } from '../../platform/events/log';
import type { Kind, Notice } from './kind';

type EventType = Schema<'LicenseEventType'>;
type Party = 'licensor' | 'licensee';

const SUBMISSIONS = { Prototype: 'prototype', Contract: 'contract', Development: 'build', Production: 'build' };

export function tell(parties: Party[], license: LicenseSnapshot, title: string, message: string): Notice {
  return { to: parties.map((party) => license[party].id), title, message, path: `/license/detail/${license.id}` };
}

/** Submissions are made and reviewed on the project's page. */
function projectPath(license: LicenseSnapshot): string {
  return `/projects/${license.project.id}`;
}

export function withComment(message: string, comment: string | undefined): string {
  return comment ? `${message} “${comment}”` : message;
}

function isAboutLicense(event: LoggedEvent): event is LoggedEvent<EventType> {
  return event.type.startsWith('license.');
}

export function licenseKind(label: string, notice: (type: EventType, data: LicenseEventData) => Notice | false): Kind {
  return {
    topic: 'Licenses',
    label,
    needs: 'licenses:read',
    byMail: true,
    notice: (event) => isAboutLicense(event) && notice(event.type, event.data),
  };
}

export const licenseRequested = licenseKind('Someone requests a license', (type, { license }) => {
  const message = `${license.licensee.displayName} asks for a license for ${license.project.name}.`;
  return type === 'license.created' && tell(['licensor'], license, 'License requested', message);
});

export const assetAwaitingApproval = licenseKind('An asset awaits your approval', (type, data) => {
  const { license, assetId, assetTitle = 'an asset' } = data;
  if (type !== 'license.asset_added' || license.assets.some(({ id }) => id === assetId)) return false;
  const asks = (what: string): string =>
    `${license.licensee.displayName} asks to use ${what} in ${license.project.name}.`;
  return {
    ...tell(['licensor'], license, 'An asset awaits your approval', asks(assetTitle)),
    series: {
      key: license.id,
      many: (count) => ({ title: `${count} assets await your approval`, message: asks('them') }),
    },
  };
});

export const assetDecided = licenseKind('An asset that you asked for is approved or denied', (type, data) => {
  const { license, outcome, comment, assetTitle = 'an asset' } = data;
  if (type !== 'license.asset_reviewed') return false;
  const verb = outcome === 'Approved' ? 'approved' : 'denied';
  const decided = (what: string): string =>
    `${license.licensor.displayName} ${verb} ${what} for ${license.project.name}.`;
  return {
    ...tell(['licensee'], license, `Asset ${verb}`, withComment(decided(assetTitle), comment)),
    series: {
      key: `${license.id}:${verb}`,
      many: (count) => ({ title: `${count} assets ${verb}`, message: decided('them') }),
    },
  };
});

export const reviewRequested = licenseKind('Something is submitted for your review', (_type, data) => {
  const { license, submitted, party, comment } = data;
  if (!submitted) return false;
  const ready = `${license.project.name}, by ${license.licensee.displayName}, is ready for your decision.`;
  const message = withComment(ready, party === 'Licensee' ? comment : undefined);
  return {
    ...tell(['licensor'], license, `A ${SUBMISSIONS[license.phase]} awaits your review`, message),
    path: projectPath(license),
    series: { key: `${license.id}:${license.phase}` },
  };
});

export const reviewDecided = licenseKind('Your submission is approved or denied', (type, data) => {
  const { license, phase, outcome, comment } = data;
  if (type !== 'license.reviewed' || !phase) return false;
  const verb = outcome === 'Approved' ? 'approved' : 'denied';
  const message = `${license.licensor.displayName} ${verb} the ${SUBMISSIONS[phase]} for ${license.project.name}.`;
  return {
    ...tell(['licensee'], license, `${phase} ${verb}`, withComment(message, comment)),
    path: projectPath(license),
  };
});

export const licenseRevoked = licenseKind('A licensor revokes your license, or an asset on it', (type, data) => {
  const { license, comment, assetTitle } = data;
  if (type !== 'license.revoked' && type !== 'license.asset_revoked') return false;
  const message = `${license.licensor.displayName} revoked ${assetTitle ?? 'the license'} for ${license.project.name}.`;
  return tell(['licensee'], license, assetTitle ? 'Asset revoked' : 'License revoked', withComment(message, comment));
});

export const licenseCancelled = licenseKind('A licensee cancels a license', (type, { license, comment }) => {
  const message = withComment(
    `${license.licensee.displayName} cancelled the license for ${license.project.name}.`,
    comment,
  );
  return type === 'license.cancelled' && tell(['licensor'], license, 'License cancelled', message);
});

export const licenseExpiring = licenseKind('A license will expire in 30 or 7 days', (type, { license }) => {
  const day = license.expiresAt.slice(0, 10);
  const message = `The license from ${license.licensor.displayName} for ${license.project.name} ends on ${day} (UTC).`;
  return type === 'license.expiring' && tell(['licensor', 'licensee'], license, 'License expires soon', message);
});

export const licenseExpired = licenseKind('A license expires', (type, { license }) => {
  const message = `The license from ${license.licensor.displayName} for ${license.project.name} has run out.`;
  return type === 'license.expired' && tell(['licensor', 'licensee'], license, 'License expired', message);
});
