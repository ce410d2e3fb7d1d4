import { useListOffers } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { usePager, whilePaging } from '../../../lib/use-pager';
import { LinkButton } from '../../../ui/button';
import { Section } from '../../../ui/card';
import { Notice } from '../../../ui/notice';
import { Pagination } from '../../../ui/pagination';
import { ErrorState } from '../../../ui/states';
import { OfferRows } from './offer-rows';

/** For the owner: who else can open the asset. Most assets have no offers, and then it takes no room. */
export function AssetOffers({ assetId }: { assetId: string }): ReactElement | null {
  const pager = usePager(5);
  const { data, error, refetch } = useListOffers({ assetId, role: 'Licensor', ...pager.slice }, whilePaging);
  if (!data)
    return (
      error && <ErrorState compact title="Error loading the offers" error={error} onRetry={() => void refetch()} />
    );
  if (data.hits === 0) return null;
  return (
    <Section
      title="Offers"
      description="While an offer stands, its recipient can open this asset even if it is Private."
    >
      <OfferRows offers={data.results} />
      <Pagination {...pager.over(data)} label="Pages of offers" />
    </Section>
  );
}

export function OfferedNotice({ assetId }: { assetId: string }): ReactElement | null {
  const offers = useListOffers({ assetId, role: 'Licensee', status: ['Open', 'Accepted'], count: 5 });
  const offer = offers.data?.results.find(({ allowedActions }) => allowedActions.includes('license'));
  if (!offer) return null;
  return (
    <Notice
      className="mb-6"
      title={`${offer.owner.displayName} has offered you this asset`}
      action={
        <LinkButton size="sm" to={`/offers/${offer.id}`}>
          See the offer
        </LinkButton>
      }
    >
      {offer.terms && 'The offer proposes a schedule, which you can accept or counter once the asset is in a project.'}
    </Notice>
  );
}
