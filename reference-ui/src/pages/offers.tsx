import type { Party } from '@licet/sdk';
import { useListOffers } from '@licet/sdk/react';
import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { OfferRows } from '../features/licenses/offers/offer-rows';
import { useUrlState } from '../lib/url-state';
import { useUrlPager } from '../lib/use-pager';
import { LinkButton } from '../ui/button';
import { PageHeader } from '../ui/page-header';
import { Pagination } from '../ui/pagination';
import { EmptyState, QueryState } from '../ui/states';
import { Tabs } from '../ui/tabs';

export default function OffersPage(): ReactElement {
  const [url, change] = useUrlState();
  const pager = useUrlPager(20);
  const received = useListOffers({ role: 'Licensee', count: 1 }).data?.hits;
  const sent = useListOffers({ role: 'Licensor', count: 1 }).data?.hits;
  const asked = url.get('party') ?? (received === 0 && sent ? 'Licensor' : 'Licensee');
  const party: Party = asked === 'Licensor' ? 'Licensor' : 'Licensee';
  const offers = useListOffers({ role: party, ...pager.slice });

  return (
    <>
      <PageHeader title="Offers" description="Assets that an owner has opened to one account, Private ones too." />
      <Tabs<Party>
        label="Direction"
        tabs={[
          { value: 'Licensee', label: 'Received', count: received },
          { value: 'Licensor', label: 'Sent', count: sent },
        ]}
        value={party}
        onChange={(chosen) => change({ party: chosen })}
      >
        <QueryState query={offers} errorTitle="Error loading the offers">
          {({ results, ...list }) =>
            list.hits === 0 ? (
              <NoOffers party={party} />
            ) : (
              <div>
                <OfferRows offers={results} />
                <Pagination {...pager.over(list)} />
              </div>
            )
          }
        </QueryState>
      </Tabs>
    </>
  );
}

function NoOffers({ party }: { party: Party }): ReactElement {
  return party === 'Licensee' ? (
    <EmptyState icon={Send} title="You have no offers">
      An owner can send you one by your username, or as a link.
    </EmptyState>
  ) : (
    <EmptyState
      icon={Send}
      title="You have made no offers"
      action={<LinkButton to="/assets/owned">Choose assets</LinkButton>}
    >
      Open one of your assets, or select several, and press Offer.
    </EmptyState>
  );
}
