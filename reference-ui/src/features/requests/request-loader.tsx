import type { LicensedAsset, RequestEditPage } from '@licet/sdk';
import { useGetRequestEditPage } from '@licet/sdk/react';
import { ScrollText } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { RecordNotFound, RecordPage, type RecordKind } from '../../ui/record-page';

export const REQUEST: RecordKind = {
  name: 'Request',
  icon: ScrollText,
  list: { label: 'Licenses', to: '/licenses/list' },
  readers: 'Only its two parties can open a request, and only while the asset is on the license.',
  errorTitle: 'Error fetching License',
};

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
  return (
    <RecordPage kind={REQUEST} query={page}>
      {(loaded) => {
        const held = loaded.license.assets.find((asset) => asset.assetId === assetId);
        return held ? children({ ...loaded, held }) : <RecordNotFound kind={REQUEST} />;
      }}
    </RecordPage>
  );
}
