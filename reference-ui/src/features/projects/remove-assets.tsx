import type { LicensedAsset } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import { useMutation } from '@tanstack/react-query';
import { Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatCount } from '../../lib/numbers';
import { Button } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { toast } from '../../ui/toast';

export function RemoveAssetsButton({ assets }: { assets: LicensedAsset[] }): ReactElement {
  const licet = useLicet();
  const [isOpen, setOpen] = useState(false);
  const fixed = assets.find(({ allowedActions }) => !allowedActions.includes('remove'));
  const obstacle = fixed && `${fixed.title} is part of an approved contract. Propose an amendment to remove it.`;

  // After a failure the list is read again, so another try takes only those that are left.
  const remove = useMutation({
    async mutationFn() {
      for (const { licenseId, assetId } of assets) await licet.licenses.removeAsset(licenseId, assetId);
      toast.success(`${assets.length === 1 ? 'Asset' : formatCount(assets.length, 'asset')} removed from project`);
    },
  });

  return (
    <>
      <Button
        size="sm"
        icon={Trash2}
        aria-label="Remove selected"
        unavailable={assets.length === 0 ? 'Select an asset first.' : obstacle}
        onPress={() => setOpen(true)}
      >
        Remove
      </Button>
      <ConfirmDialog
        isOpen={isOpen}
        onOpenChange={setOpen}
        title="Remove the selected assets?"
        description={`The project loses its right to use ${assets.map(({ title }) => title).join(', ')}. If you add one again, its owner’s terms of that day apply.`}
        confirmLabel="Remove"
        isDestructive
        onConfirm={() => remove.mutateAsync()}
      />
    </>
  );
}
