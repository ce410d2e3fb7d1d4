import type { Offer } from '@licet/sdk';
import type { ReactElement } from 'react';
import { formatDate } from '../../../lib/dates';
import { formatCount } from '../../../lib/numbers';
import { useCurrentUser } from '../../../lib/session';
import { AssetArtwork } from '../../../ui/asset-artwork';
import { LinkRow, LinkRows } from '../../../ui/link-row';
import { OfferBadge } from '../../../ui/offer';

export function offerTitle({ firstAsset, assetCount }: Offer): string {
  if (!firstAsset) return `Offer of ${formatCount(assetCount, 'asset')}`;
  return assetCount === 1 ? firstAsset.title : `${firstAsset.title} and ${assetCount - 1} more`;
}

/** "From Northlight Studio", as one of its two parties reads it. */
export function offerParty({ owner, recipient }: Offer, accountId: string): string {
  if (owner.id !== accountId) return `From ${owner.displayName}`;
  return recipient ? `To ${recipient.displayName}` : 'By a link that nobody has claimed';
}

export function OfferRows({ offers }: { offers: Offer[] }): ReactElement {
  const { account } = useCurrentUser();
  return (
    <LinkRows>
      {offers.map((offer) => (
        <LinkRow
          key={offer.id}
          to={`/offers/${offer.id}`}
          title={offerTitle(offer)}
          detail={`${offerParty(offer, account.id)} · ${formatDate(offer.createdAt)}`}
          thumbnail={
            offer.firstAsset ? (
              <AssetArtwork
                type={offer.firstAsset.type}
                previews={offer.firstAsset.previews}
                size="sm"
                className="size-12 shrink-0 rounded-control"
              />
            ) : (
              <span className="size-12 shrink-0 rounded-control bg-sunken" />
            )
          }
          badges={<OfferBadge offer={offer} />}
        />
      ))}
    </LinkRows>
  );
}
