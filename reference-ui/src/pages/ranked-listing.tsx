import type { LucideIcon } from 'lucide-react';
import type { ComponentProps, ReactElement } from 'react';
import { LinkButton } from '../ui/button';
import { EmptyState } from '../ui/states';
import { AssetListing } from './asset-listing';

interface RankedListingProps extends Pick<ComponentProps<typeof AssetListing>, 'useList'> {
  icon: LucideIcon;
  emptyTitle: string;
}

/** Assets in the order of their likes and licenses. */
export function RankedListing({ useList, icon, emptyTitle }: RankedListingProps): ReactElement {
  const browse = (
    <LinkButton to="/assets/list" variant="primary">
      Browse the marketplace
    </LinkButton>
  );
  const empty = (
    <EmptyState icon={icon} title={emptyTitle} action={browse}>
      Assets appear here once people like or license them.
    </EmptyState>
  );
  return <AssetListing useList={useList} empty={empty} />;
}
