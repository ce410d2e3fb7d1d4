import { useListPopularAssets } from '@licet/sdk/react';
import { Flame } from 'lucide-react';
import type { ReactElement } from 'react';
import { PageHeader } from '../ui/page-header';
import { RankedListing } from './ranked-listing';

export default function PopularPage(): ReactElement {
  return (
    <>
      <PageHeader title="Popular" description="The most liked and licensed work of all time." />
      <RankedListing useList={useListPopularAssets} icon={Flame} emptyTitle="Nothing is popular yet" />
    </>
  );
}
