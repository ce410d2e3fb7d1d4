import type { Asset } from '@licet/sdk';
import { useSuspendAsset } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { Button } from '../../ui/button';
import { Dialog, DialogActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { toast } from '../../ui/toast';
import { readAssetId } from './asset-reference';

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

  async function submit({ reference, reason }: { reference: string; reason: string }): Promise<void> {
    await suspend.mutateAsync({ assetId: readAssetId(reference) ?? reference, data: { reason } });
    onClose();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!suspend.isPending}
      title={asset ? `Suspend ${asset.title}?` : 'Suspend an asset'}
      description="It leaves the marketplace, and every licensee’s right to download and use it stops at once, in launched products too. Its owner and licensees are told. You can reinstate it."
    >
      <Form form={form} onSubmit={submit}>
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
        <FormTextField
          control={form.control}
          name="reason"
          label="Reason"
          description="The owner sees this. Licensees do not."
          rows={3}
          limit={500}
          rules={textRules({ required: 'Enter a reason', max: 500 })}
        />
        <DialogActions>
          <Button onPress={onClose} isDisabled={suspend.isPending}>
            Cancel
          </Button>
          <Button type="submit" variant="danger" isPending={suspend.isPending}>
            Suspend
          </Button>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
