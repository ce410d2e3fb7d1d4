import { Lock } from 'lucide-react';
import type { ReactElement } from 'react';
import { AssetForm } from '../features/asset-form/asset-form';
import { usePermission } from '../lib/session';
import { BulkUploadHint } from '../ui/bulk-upload-hint';
import { PageHeader } from '../ui/page-header';
import { EmptyState } from '../ui/states';

export default function AddAssetPage(): ReactElement {
  const canAdd = usePermission('assets:write');
  return (
    <div className="mx-auto max-w-6xl">
      <PageHeader
        title="Add New Asset"
        breadcrumbs={[{ label: 'Owned Assets', to: '/assets/owned' }, { label: 'Add New Asset' }]}
        description={canAdd && <BulkUploadHint />}
      />
      {canAdd ? (
        <AssetForm />
      ) : (
        <EmptyState icon={Lock} title="Your role cannot add assets">
          An admin of your organization can change that.
        </EmptyState>
      )}
    </div>
  );
}
