import type { Finding } from '@licet/sdk';
import { useOverrideFinding } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { verdictName } from '../../ui/finding-labels';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { toast } from '../../ui/toast';

export function OverrideDialog({ finding, onClose }: { finding: Finding; onClose: () => void }): ReactElement {
  // Fixed on opening, so that a verdict that changes meanwhile cannot turn the person's choice around.
  const [isAuthorized] = useState(!finding.isAuthorized);
  const form = useForm({ defaultValues: { note: '' } });
  const override = useOverrideFinding();
  const name = verdictName(isAuthorized);

  async function submit({ note }: { note: string }): Promise<void> {
    await override.mutateAsync({ id: finding.id, data: { isAuthorized, note: note.trim() } });
    toast.success(`Marked ${name}`);
    onClose();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!override.isPending}
      title={`Mark as ${name}?`}
      description="Your verdict holds whatever becomes of the licenses, until you clear it. It changes no license."
    >
      <Form form={form} onSubmit={submit}>
        <FormTextField
          control={form.control}
          name="note"
          label="Why"
          isOptional
          description={`Such as ${isAuthorized ? 'a deal made elsewhere' : 'a use that the terms forbid'}. Only your account sees it.`}
          rows={3}
          limit={500}
          rules={textRules({ max: 500 })}
        />
        <SubmitActions onCancel={onClose} isPending={override.isPending}>
          Mark as {name}
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
