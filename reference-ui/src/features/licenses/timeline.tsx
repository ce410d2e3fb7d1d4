import type { LicenseEvent, LicenseEventType } from '@licet/sdk';
import { followCursor, useListLicenseEventsInfinite } from '@licet/sdk/react';
import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { formatDateTime } from '../../lib/dates';
import { Button } from '../../ui/button';
import { QueryState } from '../../ui/states';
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
  'license.schedule_accepted': () => "Accepted the IP owner's changes",
  'license.commented': () => 'Comment',
  'license.extended': () => 'More time given',
  'license.amendment_proposed': ({ amendmentKind = 'Amendment' }) => `${amendmentKind} proposed`,
  'license.amendment_declined': ({ amendmentKind = 'Amendment' }) => `${amendmentKind} declined`,
  'license.amendment_withdrawn': ({ amendmentKind = 'Amendment' }) => `${amendmentKind} withdrawn`,
  'license.amended': () => 'Amendment accepted',
  'license.expiring': () => 'Both parties warned of expiry',
  'license.succeeded': () => 'Successor agreed',
  'license.continued': () => 'Started as the successor of an expired license',
  'license.revoked': () => 'License revoked',
  'license.cancelled': () => 'License cancelled',
  'license.expired': () => 'License expired',
};

export function Timeline({ licenseId }: { licenseId: string }): ReactElement {
  const history = useListLicenseEventsInfinite(licenseId, { count: 50 }, { query: followCursor });
  return (
    <QueryState query={history} errorTitle="Error loading the history" compact>
      {({ pages }) => (
        <>
          <ol>
            {pages
              .flatMap(({ results }) => results)
              .map((event) => (
                <Entry key={event.id} event={event} />
              ))}
          </ol>
          {history.hasNextPage && (
            <Button
              className="mt-5"
              size="sm"
              isPending={history.isFetchingNextPage}
              onPress={() => void history.fetchNextPage()}
            >
              Show later events
            </Button>
          )}
        </>
      )}
    </QueryState>
  );
}

function Entry({ event }: { event: LicenseEvent }): ReactElement {
  const { type, outcome, account, user, createdOn, comment, contractName, url } = event;
  const people = new Set([user?.displayName, account?.displayName].filter(Boolean));
  const isSetback = outcome === 'Denied' || type === 'license.revoked';
  return (
    <li className="group relative pb-5 pl-7 last:pb-0">
      <span className="absolute top-3 -bottom-2 left-1 w-px bg-line group-last:hidden" />
      <span
        className={clsx(
          'absolute top-1.5 left-0 size-2.25 rounded-full',
          isSetback ? 'bg-danger' : outcome ? 'bg-success' : 'bg-line-strong',
        )}
      />
      <p className="font-medium">{sentences[type](event)}</p>
      {(contractName ?? url) && <p className="wrap-anywhere">{contractName ?? url}</p>}
      {comment && <p className="whitespace-pre-line">“{comment}”</p>}
      <p className="text-xs text-muted">
        {people.size > 0 && `${[...people].join(' for ')} · `}
        {event.apiKeyId && 'by API key · '}
        {formatDateTime(createdOn)}
      </p>
    </li>
  );
}
