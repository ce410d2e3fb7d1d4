import type { Asset } from '@licet/sdk';
import { useGetAsset } from '@licet/sdk/react';
import { Frame } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { RecordPage, type RecordKind } from '../../ui/record-page';
import { pollInterval } from './processing';

const ASSET: RecordKind = {
  name: 'Asset',
  icon: Frame,
  list: { label: 'Marketplace', to: '/assets/list', action: 'Browse the marketplace' },
  readers: 'The address may be mistyped, or the owner may have made this asset Private.',
  errorTitle: 'Error loading the asset',
};

/** Loads one asset for a whole page, and follows it until the server has finished with it. */
export function AssetLoader({ id, children }: { id: string; children: (asset: Asset) => ReactNode }): ReactElement {
  const asset = useGetAsset(id, {
    query: { refetchInterval: ({ state }) => pollInterval(state.data ? [state.data] : []) },
  });
  return (
    <RecordPage kind={ASSET} query={asset}>
      {children}
    </RecordPage>
  );
}
