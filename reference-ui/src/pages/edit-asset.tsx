import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { AssetForm } from '../features/asset-form/asset-form';
import { AssetLoader } from '../features/assets/asset-loader';
import { useRouteParam } from '../lib/route-param';
import { PageHeader } from '../ui/page-header';
import { EmptyState } from '../ui/states';

export default function EditAssetPage(): ReactElement {
  return (
    <div className="mx-auto max-w-6xl">
      <AssetLoader id={useRouteParam('id')}>
        {(asset) => (
          <>
            <PageHeader
              title="Update Asset"
              breadcrumbs={[{ label: asset.title, to: `/assets/${asset.id}` }, { label: 'Update Asset' }]}
            />
            {asset.allowedActions.includes('edit') ? (
              <AssetForm key={asset.id} asset={asset} />
            ) : (
              <EmptyState icon={Lock} title="You cannot edit this asset">
                That takes the right to manage the assets of {asset.owner.displayName}.
              </EmptyState>
            )}
          </>
        )}
      </AssetLoader>
    </div>
  );
}
