import type { LicensedAsset, RequestEditPage } from '@licet/sdk';
import { useGetRequestEditPage } from '@licet/sdk/react';
import { ScrollText } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { LinkButton } from '../../ui/button';
import { PageHeader } from '../../ui/page-header';
import { EmptyState, QueryState } from '../../ui/states';

/** Live events bring the news at once. This bounds the wait when they cannot get through. */
const REFRESH_MS = 30_000;

export interface LoadedRequest extends RequestEditPage {
  /** The asset as it was accepted. */
  held: LicensedAsset;
}

interface RequestLoaderProps {
  assetId: string;
  licenseId: string;
  children: (request: LoadedRequest) => ReactNode;
}

export function RequestLoader({ assetId, licenseId, children }: RequestLoaderProps): ReactElement {
  const page = useGetRequestEditPage({ assetId, licenseId }, { query: { refetchInterval: REFRESH_MS } });
  if (page.error?.status === 404) return <RequestNotFound />;
  return (
    <QueryState query={page} errorTitle="Error fetching License">
      {(loaded) => {
        const held = loaded.license.assets.find((asset) => asset.assetId === assetId);
        return held ? children({ ...loaded, held }) : <RequestNotFound />;
      }}
    </QueryState>
  );
}

export function RequestNotFound(): ReactElement {
  return (
    <>
      <PageHeader title="Request not found" />
      <EmptyState
        icon={ScrollText}
        title="There is no such request of yours"
        action={<LinkButton to="/licenses/list">Licenses</LinkButton>}
      >
        Only its two parties can open a request, and only while the asset is on the license.
      </EmptyState>
    </>
  );
}
