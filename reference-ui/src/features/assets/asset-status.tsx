import { Visibility, type Asset } from '@licet/sdk';
import { useSetAssetVisibility } from '@licet/sdk/react';
import { Archive, Ban, CircleAlert, Clock, Globe, Lock } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { errorMessage } from '../../lib/error-message';
import { Badge } from '../../ui/badge';
import { Card } from '../../ui/card';
import { Notice } from '../../ui/notice';
import { optionsOf } from '../../ui/option';
import { Progress } from '../../ui/progress';
import { Select } from '../../ui/select';
import { toast } from '../../ui/toast';

/** What an owner wants to know at a glance: the trouble if there is any, else who can see it. */
export function AssetStateBadge({ asset }: { asset: Asset }): ReactElement {
  const { status, visibility } = asset;
  if (asset.suspension)
    return (
      <Badge tone="danger" icon={Ban}>
        Suspended
      </Badge>
    );
  if (asset.archivedAt) return <Badge icon={Archive}>Archived</Badge>;
  if (status === 'Pending')
    return (
      <Badge tone="warning" icon={Clock}>
        Pending
      </Badge>
    );
  if (status === 'Rejected')
    return (
      <Badge tone="danger" icon={CircleAlert}>
        Rejected
      </Badge>
    );
  return visibility === 'Public' ? (
    <Badge tone="success" icon={Globe}>
      Public
    </Badge>
  ) : (
    <Badge icon={Lock}>Private</Badge>
  );
}

export function RejectionNotice({ asset: { rejection, status } }: { asset: Asset }): ReactElement | null {
  if (!rejection) return null;
  const isMalware = rejection.reason === 'malware-scanning';
  const title = status === 'Rejected' ? 'This asset was rejected' : 'The new files were rejected';
  return (
    <Notice tone="danger" title={isMalware ? `${title} by the malware scan` : title} className="mb-6">
      <p>{rejection.message}</p>
      <p>{status === 'Published' && 'The published version is unchanged. '}Edit the asset to replace the file.</p>
    </Notice>
  );
}

const statusTones = { Pending: 'warning', Published: 'success', Rejected: 'danger' } as const;

function audience({ status, visibility, owner, suspension, archivedAt }: Asset): string {
  if (suspension) return 'Out of the marketplace until the operator reinstates it';
  if (archivedAt) return 'Out of the marketplace until it is restored';
  if (status !== 'Published') return 'Not available yet for publishing to the marketplace';
  if (visibility === 'Public') return 'Available for marketplace licensing';
  return owner.type === 'Organization' ? 'Visible to any user in your organization' : 'Visible only to you';
}

/** `children` are further ways to change it. */
export function StatusCard({ asset, children }: { asset: Asset; children: ReactNode }): ReactElement {
  const setVisibility = useSetAssetVisibility({
    mutation: {
      onSuccess: ({ visibility }) => toast.success(`The asset is now ${visibility}`),
      onError: (error) => toast.error('The visibility was not changed', { message: errorMessage(error) }),
    },
  });

  const isWithdrawn = asset.suspension ?? asset.archivedAt;
  const badge = isWithdrawn ? (
    <AssetStateBadge asset={asset} />
  ) : (
    <Badge tone={statusTones[asset.status]}>{asset.status}</Badge>
  );

  return (
    <Card title="Status" actions={badge}>
      <div className="flex flex-col gap-4">
        {asset.status === 'Pending' && <Progress label={asset.waitingFor ?? 'Checking the files'} />}
        <Select
          label="Visibility"
          options={optionsOf(Object.values(Visibility))}
          value={setVisibility.isPending ? setVisibility.variables.data.visibility : asset.visibility}
          onChange={(visibility) => setVisibility.mutate({ id: asset.id, data: { visibility } })}
          isDisabled={!asset.allowedActions.includes('setVisibility')}
        />
        <div className="flex items-center justify-between gap-3">
          <p role="status" className="text-muted">
            {audience(asset)}
          </p>
          {children}
        </div>
      </div>
    </Card>
  );
}
