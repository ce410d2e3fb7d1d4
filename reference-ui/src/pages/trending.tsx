import { useListTrendingAssets } from '@licet/sdk/react';
import { TrendingUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkButton } from '../ui/button';
import { PageHeader } from '../ui/page-header';
import { EmptyState } from '../ui/states';
import { AssetListing } from './asset-listing';

export default function TrendingPage(): ReactElement {
  return (
    <>
      <PageHeader title="Trending" description="What people have been liking and licensing lately." />
      <AssetListing
        useList={useListTrendingAssets}
        empty={
          <EmptyState
            icon={TrendingUp}
            title="Nothing is trending yet"
            action={
              <LinkButton to="/assets/list" variant="primary">
                Browse the marketplace
              </LinkButton>
            }
          >
            Assets appear here once people like or license them.
          </EmptyState>
        }
      />
    </>
  );
}
