import type { License } from '@licet/sdk';
import { clsx } from 'clsx';
import { useId, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router';
import { licensePath } from '../../lib/license-path';
import { isLive } from '../../lib/live-license';
import { Avatar } from '../../ui/avatar';
import { ConversationButton } from './conversation';
import { EndLicenseButton } from './end-license';
import { LicenseBadges } from './license-badges';
import { LicenseNotices } from './license-notices';
import { ReviewActions } from './review-actions';
import { SchedulePanel } from './schedule-panel';
import { describeStanding, otherParty } from './standing';

interface PhasePanelProps {
  license: License;
  /** Whether it is the only live license that the viewer sees in the project. */
  isAlone: boolean;
  /** Whether an earlier panel asks for the link that this license needs too. */
  follows: boolean;
  /** What the current phase has on file, and the ways to add to it. */
  children: ReactNode;
}

/** One license's place in its project. */
export function PhasePanel({ license, isAlone, follows, children }: PhasePanelProps): ReactElement {
  const labelId = useId();
  const { displayName: other, logoUrl } = otherParty(license);
  const { title, text } = describeStanding(license, follows);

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
            <h3 className={clsx('font-display font-semibold', follows ? 'text-base' : 'text-xl')}>{title}</h3>
            <p className="mt-1 max-w-xl text-muted">{text}</p>
          </div>
        )}
        <LicenseNotices license={license} />
        {children}
        <ReviewActions license={license} />
        {isLive(license) && <SchedulePanel license={license} isAlone={isAlone} />}
      </div>
      <div className="flex flex-wrap items-center gap-x-1 border-t py-2 pr-2 pl-5 sm:pr-3 sm:pl-6">
        <Link to={licensePath(license.id)} className="link mr-auto py-1.5">
          License Details
        </Link>
        <ConversationButton license={license} />
        <EndLicenseButton license={license} variant="ghost" size="sm" />
      </div>
    </section>
  );
}
