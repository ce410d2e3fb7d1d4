import { useLicet } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { currentPasswordField } from '../../lib/password-fields';
import { useCurrentUser, useSession } from '../../lib/session';
import { Dialog, SubmitActions, type DialogProps } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormCheckbox, FormTextField } from '../../ui/form-fields';
import { toast } from '../../ui/toast';

export function CloseDialog({ isOpen, onOpenChange }: Pick<DialogProps, 'isOpen' | 'onOpenChange'>): ReactElement {
  const { email } = useCurrentUser();
  return (
    <Dialog
      role="alertdialog"
      title="Close your account?"
      description={<span className="wrap-anywhere">This erases {email} at once. The address can sign up afresh.</span>}
      isOpen={isOpen}
      onOpenChange={onOpenChange}
    >
      <CloseForm onCancel={() => onOpenChange(false)} />
    </Dialog>
  );
}

function CloseForm({ onCancel }: { onCancel: () => void }): ReactElement {
  // Not a mutation hook: that would refresh every query with a login that has just ended.
  const licet = useLicet();
  const { hasPassword } = useCurrentUser();
  const { forgetSession } = useSession();
  const form = useForm({ defaultValues: { currentPassword: '', isUnderstood: false } });

  async function close({ currentPassword }: { currentPassword: string }): Promise<void> {
    await licet.account.close({ currentPassword });
    forgetSession();
    toast.success('Your account is closed', { duration: 5000 });
  }

  return (
    <Form form={form} onSubmit={close}>
      {hasPassword && <FormTextField control={form.control} name="currentPassword" {...currentPasswordField} />}
      <FormCheckbox control={form.control} name="isUnderstood" rules={{ required: 'Tick this to go on' }}>
        I understand that this cannot be undone
      </FormCheckbox>
      <SubmitActions onCancel={onCancel} variant="danger" isPending={form.formState.isSubmitting}>
        Close account
      </SubmitActions>
    </Form>
  );
}
