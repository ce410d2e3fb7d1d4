import { useListLikedAssets } from '@licet/sdk/react';
import { Heart } from 'lucide-react';
import type { ReactElement } from 'react';
import { LinkButton } from '../ui/button';
import { PageHeader } from '../ui/page-header';
import { EmptyState } from '../ui/states';
import { AssetListing } from './asset-listing';

export default function LikedPage(): ReactElement {
  return (
    <>
      <PageHeader title="Liked" description="The work that you have liked. Only you see this list." />
      <AssetListing
        useList={useListLikedAssets}
        empty={
          <EmptyState
            icon={Heart}
            title="You have not liked anything yet"
            action={
              <LinkButton to="/assets/list" variant="primary">
                Browse the marketplace
              </LinkButton>
            }
          >
            Press the heart on an asset to keep it here.
          </EmptyState>
        }
      />
    </>
  );
}
