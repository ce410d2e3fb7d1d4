import type { Asset, BulkEdit } from '@licet/sdk';
import { useEditAssets } from '@licet/sdk/react';
import type { ReactElement, ReactNode } from 'react';
import type { FieldValues, UseFormReturn } from 'react-hook-form';
import { formatCount } from '../../../lib/numbers';
import { Dialog, SubmitActions, type DialogProps } from '../../../ui/dialog';
import { Form } from '../../../ui/form';
import { toast } from '../../../ui/toast';

export interface BulkProps {
  assets: Asset[];
  onChanged: (assets: Asset[]) => void;
  onClose: () => void;
}

interface BulkDialogProps<Values extends FieldValues> extends BulkProps, Pick<DialogProps, 'description' | 'size'> {
  /** The title's words before "3 assets". */
  action: string;
  confirmLabel?: string;
  /** The toast's word after "3 assets". */
  outcome?: string;
  form: UseFormReturn<Values>;
  /** May throw, to say what is missing. */
  toEdit: (values: Values) => Omit<BulkEdit, 'ids'>;
  children?: ReactNode;
}

/** One change to every selected asset. If one refuses it, the error names that asset and the dialog stays open. */
export function BulkDialog<Values extends FieldValues>({
  assets,
  onChanged,
  onClose,
  action,
  confirmLabel = 'Apply',
  outcome = 'changed',
  form,
  toEdit,
  children,
  ...dialog
}: BulkDialogProps<Values>): ReactElement {
  const edit = useEditAssets();
  const counted = formatCount(assets.length, 'asset');

  async function submit(values: Values): Promise<void> {
    const { results } = await edit.mutateAsync({ data: { ids: assets.map(({ id }) => id), ...toEdit(values) } });
    toast.success(`${counted} ${outcome}`);
    onClose();
    onChanged(results);
  }

  return (
    <Dialog {...dialog} isOpen onOpenChange={onClose} isDismissable={!edit.isPending} title={`${action} ${counted}`}>
      <Form form={form} onSubmit={submit}>
        {children}
        <SubmitActions onCancel={onClose} isPending={edit.isPending}>
          {confirmLabel}
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
