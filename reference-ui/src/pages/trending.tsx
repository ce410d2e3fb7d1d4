import { useListTrendingAssets } from '@licet/sdk/react';
import { TrendingUp } from 'lucide-react';
import type { ReactElement } from 'react';
import { PageHeader } from '../ui/page-header';
import { RankedListing } from './ranked-listing';

export default function TrendingPage(): ReactElement {
  return (
    <>
      <PageHeader title="Trending" description="What people have been liking and licensing lately." />
      <RankedListing useList={useListTrendingAssets} icon={TrendingUp} emptyTitle="Nothing is trending yet" />
    </>
  );
}
