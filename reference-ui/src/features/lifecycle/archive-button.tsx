import type { Asset } from '@licet/sdk';
import { useArchiveAsset } from '@licet/sdk/react';
import { Archive } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { toast } from '../../ui/toast';

export function ArchiveButton({ asset }: { asset: Asset }): ReactElement {
  const { id, title, allowedActions } = asset;
  const [isAsking, setAsking] = useState(false);
  const archive = useArchiveAsset({ mutation: { onSuccess: () => toast.success('Asset archived') } });

  return (
    <>
      {allowedActions.includes('archive') && (
        <Button size="sm" icon={Archive} onPress={() => setAsking(true)}>
          Archive
        </Button>
      )}
      <ConfirmDialog
        title={`Archive ${title}?`}
        description="It leaves the marketplace and your list of assets, and takes no new requests. Nothing is deleted, and its licensees keep their rights and files. You can restore it at any time."
        confirmLabel="Archive"
        isOpen={isAsking}
        onOpenChange={setAsking}
        onConfirm={() => archive.mutateAsync({ id })}
      />
    </>
  );
}
