import type { Asset, Offer } from '@licet/sdk';
import { useGetOffer, useListAssetsByIds } from '@licet/sdk/react';
import { Send } from 'lucide-react';
import type { ReactElement } from 'react';
import { AssetCard } from '../features/assets/asset-card';
import { AssetGrid, AssetGridSkeleton } from '../features/assets/asset-grid';
import { EndOffer } from '../features/licenses/offers/end-offer';
import { OfferFacts } from '../features/licenses/offers/offer-facts';
import { offerParty, offerTitle } from '../features/licenses/offers/offer-rows';
import { AddAllToProjectButton } from '../features/projects/add-all-to-project';
import { AddToProjectButton } from '../features/projects/add-to-project';
import { useRouteParam } from '../lib/route-param';
import { useCurrentUser } from '../lib/session';
import { whilePaging } from '../lib/use-pager';
import { Notice } from '../ui/notice';
import { OfferBadge } from '../ui/offer';
import { PageHeader } from '../ui/page-header';
import { RecordPage, type RecordKind } from '../ui/record-page';
import { EmptyState, QueryState } from '../ui/states';

const OFFER: RecordKind = {
  name: 'Offer',
  icon: Send,
  list: { label: 'Offers', to: '/offers' },
  readers: 'Only its owner and its recipient can open an offer.',
  errorTitle: 'Error loading the offer',
};

export default function OfferDetailsPage(): ReactElement {
  const query = useGetOffer(useRouteParam('id'));
  return (
    <RecordPage kind={OFFER} query={query}>
      {(offer) => <OfferDetails key={offer.id} offer={offer} />}
    </RecordPage>
  );
}

function OfferDetails({ offer }: { offer: Offer }): ReactElement {
  const { assetIds, assetCount, status, endComment } = offer;
  const { account } = useCurrentUser();
  const assets = useListAssetsByIds(
    { ids: assetIds },
    { query: { ...whilePaging.query, enabled: assetIds.length > 0 } },
  );
  const isUsable = offer.allowedActions.includes('license');
  const licensable = assets.data?.results.filter((asset) => isUsable && asset.allowedActions.includes('license')) ?? [];
  const list = `/offers?party=${offer.owner.id === account.id ? 'Licensor' : 'Licensee'}`;

  return (
    <>
      <PageHeader
        title={offerTitle(offer)}
        breadcrumbs={[{ label: 'Offers', to: list }, { label: offerTitle(offer) }]}
        adornment={<OfferBadge offer={offer} />}
        description={offerParty(offer, account.id)}
        actions={
          <>
            <EndOffer offer={offer} />
            <AddAllToProjectButton assets={licensable} />
          </>
        }
      />
      {endComment && (
        <Notice tone="neutral" title={`${status}, with a comment`} className="mb-6 wrap-anywhere whitespace-pre-line">
          {endComment}
        </Notice>
      )}
      <div className="grid grid-cols-1 items-start gap-x-10 gap-y-8 lg:grid-cols-[minmax(0,1fr)_25rem]">
        {assetIds.length === 0 ? (
          <EmptyState title="These assets are no longer open to you" />
        ) : (
          <section aria-label="Offered assets">
            <h2 className="sr-only">Offered assets</h2>
            <QueryState
              query={assets}
              errorTitle="Error loading the assets"
              skeleton={<AssetGridSkeleton count={Math.min(assetIds.length, 6)} />}
            >
              {({ results }) => <OfferedAssets assets={results} licensable={licensable} />}
            </QueryState>
            {assetIds.length < assetCount && (
              <p className="mt-6 text-muted">
                You can open {assetIds.length} of the {assetCount} that were offered.
              </p>
            )}
          </section>
        )}
        <OfferFacts offer={offer} />
      </div>
    </>
  );
}

function OfferedAssets({ assets, licensable }: { assets: Asset[]; licensable: Asset[] }): ReactElement {
  const [first, second] = assets;
  if (first && !second) return <AssetCard asset={first} />;
  return (
    <AssetGrid>
      {assets.map((asset) => (
        <AssetCard
          key={asset.id}
          asset={asset}
          action={licensable.length > 1 && licensable.includes(asset) && <AddToProjectButton asset={asset} compact />}
        />
      ))}
    </AssetGrid>
  );
}
