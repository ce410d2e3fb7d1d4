import type { Asset } from '@licet/sdk';
import { useSuspendAsset } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { FormTextField } from '../../ui/form-fields';
import { toast } from '../../ui/toast';
import { readAssetId } from './asset-reference';
import { ReasonDialog } from '../../ui/reason-dialog';

interface SuspendDialogProps {
  /** Without it, the dialog asks which. */
  asset?: Pick<Asset, 'id' | 'title'>;
  onClose: () => void;
  onSuspended?: () => void;
}

export function SuspendDialog({ asset, onClose, onSuspended }: SuspendDialogProps): ReactElement {
  const form = useForm({ defaultValues: { reference: asset?.id ?? '', reason: '' } });
  const suspend = useSuspendAsset({
    mutation: {
      onSuccess({ title }) {
        toast.success('Asset suspended', { message: title });
        onSuspended?.();
      },
    },
  });

  return (
    <ReasonDialog
      title={asset ? `Suspend ${asset.title}?` : 'Suspend an asset'}
      description="It leaves the marketplace, and every licensee’s right to download and use it stops at once, in launched products too. Its owner and licensees are told. You can reinstate it."
      form={form}
      name="reason"
      readers="The owner sees this. Licensees do not."
      confirmLabel="Suspend"
      onConfirm={({ reference, reason }) =>
        suspend.mutateAsync({ assetId: readAssetId(reference) ?? reference, data: { reason } })
      }
      onClose={onClose}
    >
      {!asset && (
        <FormTextField
          control={form.control}
          name="reference"
          label="Asset id or link"
          rules={{
            validate: (text) => readAssetId(text) !== undefined || 'Enter an asset’s id, or the link to its page',
          }}
        />
      )}
    </ReasonDialog>
  );
}
