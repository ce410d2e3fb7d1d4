import type { OfferLink } from '@licet/sdk';
import { useClaimOffer, useLicet } from '@licet/sdk/react';
import { useQuery } from '@tanstack/react-query';
import { Link2Off } from 'lucide-react';
import type { ReactElement } from 'react';
import { Navigate, useSearchParams } from 'react-router';
import { isSpentLink } from '../features/auth/spent-link';
import { formatDateTime } from '../lib/dates';
import { errorMessage } from '../lib/error-message';
import { formatCount } from '../lib/numbers';
import { useCurrentUser } from '../lib/session';
import { Avatar } from '../ui/avatar';
import { Button, LinkButton } from '../ui/button';
import { Card } from '../ui/card';
import { Notice } from '../ui/notice';
import { PageHeader } from '../ui/page-header';
import { EmptyState, QueryState } from '../ui/states';

export default function OfferLinkPage(): ReactElement {
  const licet = useLicet();
  const { account } = useCurrentUser();
  const token = useSearchParams()[0].get('token') ?? '';
  const lookup = useQuery({
    queryKey: ['offer link', token, account.id],
    queryFn: () => licet.offers.lookup({ token }),
  });
  if (lookup.data?.offerId) return <Navigate to={`/offers/${lookup.data.offerId}`} replace />;

  return (
    <div className="mx-auto max-w-xl">
      <PageHeader title="A private offer" />
      {isSpentLink(lookup.error) ? (
        <EmptyState
          icon={Link2Off}
          title="This link no longer works"
          action={<LinkButton to="/offers">Your offers</LinkButton>}
        >
          It has expired, was withdrawn, or was claimed by another account. Ask whoever sent it for a new one.
        </EmptyState>
      ) : (
        <QueryState query={lookup} errorTitle="Error loading the offer">
          {(link) => <Claim link={link} token={token} />}
        </QueryState>
      )}
    </div>
  );
}

/** Opening the link uses nothing up, so a mail scanner or the wrong account cannot spend it. */
function Claim({ link, token }: { link: OfferLink; token: string }): ReactElement {
  const { owner, message, location, assetCount, expiresAt, allowedActions } = link;
  const { account, membership } = useCurrentUser();
  const claim = useClaimOffer();
  return (
    <Card>
      <div className="flex flex-col gap-5">
        <div className="flex items-center gap-3">
          <Avatar name={owner.displayName} logoUrl={owner.logoUrl} />
          <div className="min-w-0">
            <p className="font-display text-base font-semibold wrap-anywhere">
              {owner.displayName} offers you {formatCount(assetCount, 'asset')}
            </p>
            {expiresAt && <p className="text-muted">Until {formatDateTime(expiresAt)}</p>}
          </div>
        </div>
        {location && (
          <p>
            You can request a license for use at <span className="font-medium wrap-anywhere">{location}</span>
          </p>
        )}
        {message && <blockquote className="border-l-2 pl-3 wrap-anywhere whitespace-pre-line">{message}</blockquote>}
        <p className="text-muted">
          The link works for one account. Claiming it lets you look at the offer, and commits you to nothing.
          {membership && ' To claim it for your other account, switch first.'}
        </p>
        {claim.isError && <Notice tone="danger">{errorMessage(claim.error)}</Notice>}
        <Button
          variant="primary"
          isPending={claim.isPending}
          unavailable={
            !allowedActions.includes('claim') && 'Your role cannot claim offers, and nobody claims their own.'
          }
          onPress={() => claim.mutate({ data: { token } })}
        >
          <span className="truncate">Claim as {account.displayName}</span>
        </Button>
      </div>
    </Card>
  );
}
