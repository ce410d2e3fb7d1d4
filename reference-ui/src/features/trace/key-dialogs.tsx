import type { TraceKeyChanges, TraceKeyReplacement } from '@licet/sdk';
import { useUpdateTraceKey } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { ReasonDialog } from '../../ui/reason-dialog';
import type { KeyDialogProps } from './secret-dialog';

interface ReplaceDialogProps {
  onConfirm: (replacement: TraceKeyReplacement) => Promise<unknown>;
  onClose: () => void;
}

export function ReplaceDialog(props: ReplaceDialogProps): ReactElement {
  const form = useForm<TraceKeyReplacement>({ defaultValues: { reason: '' } });
  return (
    <ReasonDialog
      {...props}
      title="Replace the Launch key?"
      description="For a secret that is leaked or lost. The old secret and its tokens stop working at once, so your product cannot report until it has the new one."
      form={form}
      name="reason"
      readers="Your licensors are told this, and it stays in each license’s history."
      confirmLabel="Replace"
    />
  );
}

export function RenameDialog({ traceKey: { id, name, description }, onClose }: KeyDialogProps): ReactElement {
  const form = useForm<Required<Pick<TraceKeyChanges, 'name' | 'description'>>>({
    defaultValues: { name, description },
  });
  const update = useUpdateTraceKey();
  return (
    <Dialog isOpen onOpenChange={onClose} title="Edit key details">
      <Form form={form} onSubmit={(data) => update.mutateAsync({ applicationId: id, data }).then(onClose)}>
        <FormTextField
          control={form.control}
          name="name"
          label="Name"
          limit={100}
          rules={textRules({ required: 'Enter a name', max: 100 })}
        />
        <FormTextField
          control={form.control}
          name="description"
          label="Description"
          description="Such as where the secret is kept."
          rows={2}
          limit={300}
          rules={textRules({ max: 300 })}
        />
        <SubmitActions onCancel={onClose} isPending={update.isPending}>
          Save
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
