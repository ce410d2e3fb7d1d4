import type { EmailChange } from '@licet/sdk';
import { useChangeEmail } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { currentPasswordField } from '../../lib/password-fields';
import { useCurrentUser } from '../../lib/session';
import { Dialog, SubmitActions, type DialogProps } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { emailRules } from './email-rules';

interface ChangeEmailProps extends Pick<DialogProps, 'isOpen' | 'onOpenChange'> {
  onSent: (address: string) => void;
}

export function ChangeEmailDialog(props: ChangeEmailProps): ReactElement {
  return (
    <Dialog
      title="Change email address"
      description="We mail a link to the new address. Your present one holds until you follow it."
      isOpen={props.isOpen}
      onOpenChange={props.onOpenChange}
    >
      <ChangeEmailForm {...props} />
    </Dialog>
  );
}

function ChangeEmailForm({ onOpenChange, onSent }: ChangeEmailProps): ReactElement {
  const { hasPassword } = useCurrentUser();
  const change = useChangeEmail();
  const form = useForm<EmailChange>({ defaultValues: { email: '', currentPassword: '' } });

  async function submit(data: EmailChange): Promise<void> {
    await change.mutateAsync({ data });
    onSent(data.email.trim().toLowerCase());
    onOpenChange(false);
  }

  return (
    <Form form={form} onSubmit={submit}>
      <FormTextField
        control={form.control}
        name="email"
        label="New address"
        type="email"
        autoComplete="email"
        autoFocus
        rules={emailRules}
      />
      {hasPassword && <FormTextField control={form.control} name="currentPassword" {...currentPasswordField} />}
      <SubmitActions onCancel={() => onOpenChange(false)} isPending={change.isPending}>
        Send link
      </SubmitActions>
    </Form>
  );
}
