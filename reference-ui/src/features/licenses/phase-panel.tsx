import type { License } from '@licet/sdk';
import { useId, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router';
import { formatDate } from '../../lib/dates';
import { isLive } from '../../lib/live-license';
import { formatCount } from '../../lib/numbers';
import { Avatar } from '../../ui/avatar';
import { Notice } from '../../ui/notice';
import { EndLicenseButton } from './end-license';
import { LicenseBadges } from './license-badges';
import { ReviewActions } from './review-actions';
import { describeStanding, otherParty, submissionOf } from './standing';

/** One license's place in its project. `children` are what the current phase has on file, and the ways to add to it. */
export function PhasePanel({ license, children }: { license: License; children: ReactNode }): ReactElement {
  const labelId = useId();
  const { displayName: other, logoUrl } = otherParty(license);
  const { title, text } = describeStanding(license);
  const pending = license.assets.filter(({ status }) => status === 'Pending').length;

  return (
    <section aria-labelledby={labelId} className="rounded-card border bg-surface">
      <div className="flex flex-wrap items-center gap-x-1.5 gap-y-2 border-b px-5 py-3.5 sm:px-6">
        <h2
          id={labelId}
          className="mr-auto flex min-w-0 items-center gap-2 pr-2 font-sans text-sm font-medium tracking-normal"
        >
          <Avatar name={other} logoUrl={logoUrl} size="sm" />
          <span className="truncate">License with {other}</span>
        </h2>
        <span className="flex gap-1.5">
          <LicenseBadges license={license} />
        </span>
      </div>
      <div className="flex flex-col gap-5 p-5 sm:p-6">
        {isLive(license) && (
          <div>
            <h3 className="font-display text-xl font-semibold">{title}</h3>
            <p className="mt-1 max-w-xl text-muted">{text}</p>
          </div>
        )}
        <SetbackNotice license={license} />
        {isLive(license) && pending > 0 && (
          <Notice>
            {formatCount(pending, 'asset')} below {pending === 1 ? 'waits' : 'wait'} for{' '}
            {license.role === 'Licensor' ? 'your' : `${other}’s`} approval.
          </Notice>
        )}
        {isLive(license) && children}
        <ReviewActions license={license} />
      </div>
      <div className="flex min-h-12 items-center justify-between gap-3 border-t pr-2 pl-5 sm:pr-3 sm:pl-6">
        <Link to={`/license/detail/${license.id}`} className="link">
          License Details
        </Link>
        <EndLicenseButton license={license} variant="ghost" size="sm" />
      </div>
    </section>
  );
}

/** Says why a license ended, or why its submission was denied. */
export function SetbackNotice({ license }: { license: License }): ReactElement | null {
  const { status, role, phase, reviewState, reviews, licensor, endedAt, expiresAt, endReason } = license;
  if (!isLive(license)) {
    return (
      <Notice
        tone={status === 'Revoked' ? 'warning' : 'neutral'}
        title={`This license ${status === 'Expired' ? 'expired' : `was ${status.toLowerCase()}`} on ${formatDate(endedAt ?? expiresAt)}`}
      >
        {endReason && <p className="whitespace-pre-line">“{endReason}”</p>}
        <p>Its assets can no longer be downloaded or used.</p>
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
