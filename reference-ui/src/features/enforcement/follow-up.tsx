import type { Finding, FindingAsset, FindingOffer } from '@licet/sdk';
import { Handshake } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import { formatDate } from '../../lib/dates';
import { Button, LinkButton } from '../../ui/button';
import { OfferBadge } from '../../ui/offer';
import { Notices } from './notices';
import { OfferDialog } from './offer-dialog';

/** What has been done about a finding, and the way to offer a license for it. */
export function FollowUp({ finding }: { finding: Finding }): ReactElement {
  const { assets, takedowns, offers, allowedActions } = finding;
  const [isOffering, setOffering] = useState(false);
  const invitesOffer = assets.some(needsLicense) && allowedActions.includes('edit') && !offers.some(isUnderWay);
  return (
    <div className="flex flex-col gap-3 empty:hidden">
      {takedowns.length > 0 && <Notices finding={finding} />}
      {offers.map((offer) => (
        <OfferCard key={offer.id} offer={offer} />
      ))}
      {invitesOffer && (
        <div className="flex flex-wrap items-center justify-between gap-3 rounded-card border border-dashed px-4 py-3">
          <p className="text-muted">Whoever published this could become a licensee.</p>
          <Button
            size="sm"
            icon={Handshake}
            unavailable={
              !allowedActions.includes('offerLicense') && 'Its assets are archived, suspended or no longer yours.'
            }
            onPress={() => setOffering(true)}
          >
            Offer a license
          </Button>
        </div>
      )}
      {isOffering && <OfferDialog finding={finding} onClose={() => setOffering(false)} />}
    </div>
  );
}

/** A licensee who waits for the owner's answer needs that answer, and no offer. */
function needsLicense({ isAuthorized, verdict: { reason } }: FindingAsset): boolean {
  return !isAuthorized && reason !== 'location-not-accepted' && reason !== 'license-tentative';
}

function isUnderWay({ status, licenses }: FindingOffer): boolean {
  return status === 'Open' || licenses.some((license) => license.status === 'Tentative');
}

function OfferCard({ offer }: { offer: FindingOffer }): ReactElement {
  const { id, status, recipient, licenses, createdAt, expiresAt } = offer;
  const facts = [
    `Made ${formatDate(createdAt)}`,
    recipient ? `Claimed by ${recipient.displayName}` : 'Nobody has claimed its link',
    status === 'Open' && expiresAt && `Expires ${formatDate(expiresAt)}`,
  ];
  return (
    <div className="flex flex-wrap items-center justify-between gap-3 rounded-card border bg-surface p-4">
      <div className="flex min-w-0 flex-col gap-1 wrap-anywhere">
        <p className="flex items-center gap-2 font-semibold">
          Offer of a license <OfferBadge offer={offer} />
        </p>
        <p className="text-muted">{facts.filter(Boolean).join(' · ')}</p>
        {licenses.map((license) => (
          <p key={license.id}>
            {license.status} license for{' '}
            <Link to={`/license/detail/${license.id}`} className="link">
              {license.projectName}
            </Link>
          </p>
        ))}
      </div>
      <LinkButton size="sm" to={`/offers/${id}`}>
        {status === 'Open' ? 'View or withdraw' : 'View the offer'}
      </LinkButton>
    </div>
  );
}
