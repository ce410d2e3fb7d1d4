import type { Asset } from '@licet/sdk';
import { useSetAssetVisibility } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { toast } from '../../ui/toast';

export function canGoPublic({ visibility, allowedActions, archivedAt, suspension }: Asset): boolean {
  return visibility === 'Private' && allowedActions.includes('setVisibility') && !archivedAt && !suspension;
}

/** The step that follows an upload, with what it opens to others. */
export function MakePublicButton({ asset }: { asset: Asset }): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const change = useSetAssetVisibility({ mutation: { onSuccess: () => toast.success('The asset is now Public') } });
  const evaluation = asset.terms.evaluationNeedsApproval
    ? 'They get the original file only after you approve their request.'
    : 'Once they accept its terms, they can download the original file to evaluate it.';
  return (
    <>
      {canGoPublic(asset) && (
        <Button variant="primary" onPress={() => setAsking(true)}>
          Make Public
        </Button>
      )}
      <ConfirmDialog
        title="Put it in the marketplace?"
        description={`Anyone who is signed in can find it and ask for a license. ${evaluation}`}
        confirmLabel="Make Public"
        isOpen={isAsking}
        onOpenChange={setAsking}
        onConfirm={() => change.mutateAsync({ id: asset.id, data: { visibility: 'Public' } })}
      />
    </>
  );
}
