import type { Asset } from '@licet/sdk';
import { useArchiveAsset } from '@licet/sdk/react';
import { Archive, Ban } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useNavigate } from 'react-router';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { toast } from '../../ui/toast';
import { SuspendDialog } from '../operator/suspend-dialog';

/** The two ways off the market: the owner archives, and the operator suspends. */
export function WithdrawButtons({ asset }: { asset: Asset }): ReactElement {
  const { id, title, allowedActions } = asset;
  const navigate = useNavigate();
  const [asking, setAsking] = useState<'archive' | 'suspend'>();
  const close = (): void => setAsking(undefined);
  const archive = useArchiveAsset({ mutation: { onSuccess: () => toast.success('Asset archived') } });

  return (
    <>
      {allowedActions.includes('suspend') && (
        <Button variant="ghost" icon={Ban} onPress={() => setAsking('suspend')}>
          Suspend
        </Button>
      )}
      {allowedActions.includes('archive') && (
        <Button variant="ghost" icon={Archive} onPress={() => setAsking('archive')}>
          Archive
        </Button>
      )}
      {asking === 'suspend' && (
        // A suspended asset's page is closed to the operator too.
        <SuspendDialog asset={asset} onClose={close} onSuspended={() => void navigate('/operator/suspensions')} />
      )}
      <ConfirmDialog
        title={`Archive ${title}?`}
        description="It leaves the marketplace and your list of assets, and takes no new requests. Nothing is deleted, and its licensees keep their rights and files. You can restore it at any time."
        confirmLabel="Archive"
        isOpen={asking === 'archive'}
        onOpenChange={close}
        onConfirm={() => archive.mutateAsync({ id })}
      />
    </>
  );
}
