import type { LicensedAsset } from '@licet/sdk';
import { usePrepareDownload } from '@licet/sdk/react';
import { FolderDown } from 'lucide-react';
import type { ReactElement } from 'react';
import { errorMessage } from '../../lib/error-message';
import { Button, type ButtonProps } from '../../ui/button';
import { toast } from '../../ui/toast';
import { watchDownload } from './watched';

const MAX_ASSETS = 500;

interface DownloadAssetsProps extends Pick<ButtonProps, 'size' | 'aria-label' | 'children'> {
  projectId: string;
  assets: LicensedAsset[];
}

export function DownloadAssetsButton({ projectId, assets, ...button }: DownloadAssetsProps): ReactElement {
  const prepare = usePrepareDownload({
    mutation: {
      onSuccess: ({ id }) => watchDownload(id),
      onError: (error) => toast.error('The download was not started', { message: errorMessage(error) }),
    },
  });
  return (
    <Button
      {...button}
      icon={FolderDown}
      unavailable={obstacleTo(assets)}
      isPending={prepare.isPending}
      onPress={() => prepare.mutate({ data: { projectId, assets: assets.map(({ assetId }) => assetId) } })}
    />
  );
}

function obstacleTo(assets: LicensedAsset[]): string | undefined {
  if (assets.length === 0) return 'Select an asset first.';
  if (assets.length > MAX_ASSETS) return `Select up to ${MAX_ASSETS} assets.`;
  const withheld = assets.find(({ allowedActions }) => !allowedActions.includes('download'));
  if (!withheld) return undefined;
  return `${withheld.title} ${withheld.status === 'Pending' ? 'still waits for its owner’s approval' : 'cannot be downloaded now'}.`;
}
