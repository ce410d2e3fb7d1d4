import type { PasswordChange } from '@licet/sdk';
import { useChangePassword } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { currentPasswordField, newPasswordField } from '../../lib/password-fields';
import { useCurrentUser, useSession } from '../../lib/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { toast } from '../../ui/toast';

export function PasswordCard(): ReactElement {
  const { email, hasPassword } = useCurrentUser();
  const { reloadUser } = useSession();
  const change = useChangePassword();
  const form = useForm<PasswordChange>({ defaultValues: { currentPassword: '', newPassword: '' } });

  async function submit(data: PasswordChange): Promise<void> {
    await change.mutateAsync({ data });
    form.reset();
    toast.success(hasPassword ? 'Password changed' : 'Password set');
    await reloadUser();
  }

  return (
    <Card
      title="Password"
      description={
        hasPassword
          ? 'Changing it signs you out on every other device.'
          : 'You have none yet. Set one to log in with your email address too.'
      }
    >
      <Form form={form} onSubmit={submit} className="max-w-sm">
        {/* Tells a password manager which of its entries to update. */}
        <input hidden readOnly autoComplete="username" value={email} />
        {hasPassword && <FormTextField control={form.control} name="currentPassword" {...currentPasswordField} />}
        <FormTextField control={form.control} name="newPassword" label="New password" {...newPasswordField} />
        <Button type="submit" variant="primary" className="self-start" isPending={change.isPending}>
          {hasPassword ? 'Change password' : 'Set password'}
        </Button>
      </Form>
    </Card>
  );
}
