import type { Asset } from '@licet/sdk';
import { useGetAsset } from '@licet/sdk/react';
import { Frame } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { LinkButton } from '../../ui/button';
import { PageHeader } from '../../ui/page-header';
import { Skeleton } from '../../ui/skeleton';
import { EmptyState, QueryState } from '../../ui/states';
import { pollInterval } from './processing';

/** Loads one asset for a whole page, and follows it until the server has finished with it. */
export function AssetLoader({ id, children }: { id: string; children: (asset: Asset) => ReactNode }): ReactElement {
  const asset = useGetAsset(id, {
    query: { refetchInterval: ({ state }) => pollInterval(state.data ? [state.data] : []) },
  });

  if (asset.error?.status === 404) {
    return (
      <>
        <PageHeader title="Asset not found" />
        <EmptyState
          icon={Frame}
          title="Nothing hangs here"
          action={<LinkButton to="/assets/list">Browse the marketplace</LinkButton>}
        >
          The address may be mistyped, or the owner may have made this asset Private.
        </EmptyState>
      </>
    );
  }
  return (
    <QueryState query={asset} skeleton={<PageSkeleton />}>
      {children}
    </QueryState>
  );
}

function PageSkeleton(): ReactElement {
  return (
    <>
      <Skeleton className="mt-9 mb-16 h-11 w-2/3 max-w-md" />
      <div className="grid gap-10 lg:grid-cols-[minmax(0,1fr)_25rem]">
        <Skeleton className="aspect-4/3" />
        <Skeleton className="h-80" />
      </div>
    </>
  );
}
