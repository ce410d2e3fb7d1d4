import type { License } from '@licet/sdk';
import type { ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { licensePath } from '../../lib/license-path';
import { isLive } from '../../lib/live-license';
import { formatCount } from '../../lib/numbers';
import { LinkButton } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { OpenAmendment } from './amendments';
import { AwaitingLicensee } from './awaiting-licensee';
import { ExpiryNotice } from './expiry';
import { WaitingLocations } from './locations/waiting-locations';
import { ProposeButton } from './propose-amendment';
import { submissionOf } from './standing';

/** All that a party must know or answer now. */
export function LicenseNotices({ license }: { license: License }): ReactElement {
  const pending = license.assets.filter(({ status }) => status === 'Pending').length;
  return (
    <>
      <SetbackNotice license={license} />
      <AwaitingLicensee license={license} />
      <OpenAmendment license={license} />
      <ExpiryNotice license={license} />
      <WaitingLocations license={license} />
      {isLive(license) && pending > 0 && (
        <Notice>
          {formatCount(pending, 'asset')} below {pending === 1 ? 'waits' : 'wait'} for{' '}
          {license.role === 'Licensor' ? 'your' : `${license.licensor.displayName}’s`} approval.
        </Notice>
      )}
    </>
  );
}

/** Says why a license ended, or why its submission was denied. */
export function SetbackNotice({ license }: { license: License }): ReactElement | null {
  const { status, role, phase, reviewState, reviews, licensor, endedAt, expiresAt, endReason, successorId } = license;
  if (!isLive(license)) {
    return (
      <Notice
        tone={status === 'Revoked' ? 'warning' : 'neutral'}
        title={`This license ${status === 'Expired' ? 'expired' : `was ${status.toLowerCase()}`} on ${formatDate(endedAt ?? expiresAt)}`}
        action={
          successorId ? (
            <LinkButton size="sm" to={licensePath(successorId)}>
              Open its successor
            </LinkButton>
          ) : (
            <ProposeButton license={license} kind="Successor" />
          )
        }
      >
        {endReason && <p className="whitespace-pre-line">“{endReason}”</p>}
        <p>{successorId ? 'A successor has taken its place.' : 'Its assets can no longer be downloaded or used.'}</p>
      </Notice>
    );
  }
  if (reviewState !== 'Denied') return null;
  const comment = reviews.at(-1)?.comment;
  return (
    <Notice
      tone="warning"
      title={`${role === 'Licensor' ? 'You' : licensor.displayName} denied the ${submissionOf(phase)}`}
    >
      {comment && <p className="whitespace-pre-line">“{comment}”</p>}
    </Notice>
  );
}
