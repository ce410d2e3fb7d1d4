import { useListPopularAssets } from '@licet/sdk/react';
import { Flame } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkButton } from '../ui/button';
import { PageHeader } from '../ui/page-header';
import { EmptyState } from '../ui/states';
import { AssetListing } from './asset-listing';

export default function PopularPage(): ReactElement {
  return (
    <>
      <PageHeader title="Popular" description="The most liked and licensed work of all time." />
      <AssetListing
        useList={useListPopularAssets}
        empty={
          <EmptyState
            icon={Flame}
            title="Nothing is popular yet"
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
