import { useResetPassword } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { newPasswordField } from '../../lib/password-fields';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { isSpentLink } from './spent-link';

interface NewPasswordFormProps {
  token: string;
  onSet: () => unknown;
  onSpent: () => void;
}

export function NewPasswordForm({ token, onSet, onSpent }: NewPasswordFormProps): ReactElement {
  const reset = useResetPassword();
  const form = useForm({ defaultValues: { password: '' } });

  async function submit({ password }: { password: string }): Promise<void> {
    try {
      await reset.mutateAsync({ data: { token, password } });
    } catch (error) {
      if (!isSpentLink(error)) throw error;
      onSpent();
      return;
    }
    await onSet();
  }

  return (
    <Form form={form} onSubmit={submit}>
      <FormTextField control={form.control} name="password" label="New password" autoFocus {...newPasswordField} />
      <Button type="submit" variant="primary" isPending={form.formState.isSubmitting}>
        Set password
      </Button>
    </Form>
  );
}
