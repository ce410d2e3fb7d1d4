import type { License, LicenseEvent } from '@licet/sdk';
import { useListLicenseEventsInfinite } from '@licet/sdk/react';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { formatDateTime } from '../../lib/dates';
import { AddressLink } from '../../ui/address-link';
import { MoreButton } from '../../ui/more-button';
import { QueryState } from '../../ui/states';
import { CommentForm } from './comment-form';
import { Differences } from './differences';
import { describeEvent } from './event-sentences';
import { Judged } from './judged';
import { scheduleDifferences } from './schedule-facts';

/** All that the parties did and said, newest first, under the place to say more. */
export function Timeline({ license }: { license: License }): ReactElement {
  const history = useListLicenseEventsInfinite(license.id, { count: 25, sortOrder: 'desc' });
  return (
    <div className="flex flex-col gap-6">
      {license.allowedActions.includes('comment') && <CommentForm license={license} />}
      <QueryState query={history} errorTitle="Error loading the history" compact>
        {({ pages }) => (
          <ol>
            {pages
              .flatMap(({ results }) => results)
              .map((event) => (
                <Entry key={event.id} license={license} event={event} />
              ))}
          </ol>
        )}
      </QueryState>
      <MoreButton list={history} className="self-start" size="sm">
        Show earlier events
      </MoreButton>
    </div>
  );
}

function Entry({ license, event }: { license: License; event: LicenseEvent }): ReactElement {
  const { type, outcome, account, user, party, createdOn, comment, contractName, url, previousTerms, terms } = event;
  const people = new Set([user?.displayName, account?.displayName].filter(Boolean));
  const review = license.reviews.find(({ id }) => id === event.reviewId);
  const isSetback = outcome === 'Denied' || type === 'license.revoked' || type === 'license.asset_revoked';
  return (
    <li className="group relative pb-5 pl-7 last:pb-0">
      <span className="absolute top-3 -bottom-2 left-1 w-px bg-line group-last:hidden" />
      <span
        className={clsx(
          'absolute top-1.5 left-0 size-2.25 rounded-full',
          isSetback ? 'bg-danger' : outcome ? 'bg-success' : 'bg-line-strong',
        )}
      />
      <p className="font-medium">{describeEvent(event)}</p>
      <p className="text-xs text-muted">
        {people.size > 0 && `${[...people].join(' for ')} · `}
        {event.apiKeyId && 'by API key · '}
        {formatDateTime(createdOn)}
      </p>
      <div className="mt-1.5 flex flex-col gap-2 empty:hidden">
        {contractName && <p>{contractName}</p>}
        {url && <AddressLink url={url} />}
        {comment && (
          <p
            className={clsx(
              'w-fit max-w-full rounded-card rounded-tl-xs px-3.5 py-2 wrap-anywhere whitespace-pre-line',
              party === license.role ? 'bg-accent-soft' : 'bg-sunken',
            )}
          >
            {comment}
          </p>
        )}
        {previousTerms && terms && <Differences rows={scheduleDifferences(previousTerms, terms)} />}
        {review && <Judged license={license} review={review} />}
      </div>
    </li>
  );
}
