import type { Registration } from '@licet/sdk';
import { useLicet } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { newPasswordField } from '../../lib/password-fields';
import { textRules } from '../../lib/text-rules';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { emailRules } from './email-rules';

type Values = Required<Omit<Registration, 'invite'>>;

interface RegisterFormProps {
  /** An invite is for one address, which then cannot be changed. */
  invite?: { token: string; email: string };
  onRegistered: (values: Values) => unknown;
}

export function RegisterForm({ invite, onRegistered }: RegisterFormProps): ReactElement {
  // Not a mutation hook: that would look the invite up again, just when it has been used.
  const licet = useLicet();
  const form = useForm<Values>({ defaultValues: { displayName: '', email: invite?.email ?? '', password: '' } });

  async function submit(values: Values): Promise<void> {
    if (!values.email || !values.password) throw new Error('Must provide valid email and password to register');
    await licet.auth.register({
      ...values,
      displayName: values.displayName.trim() || undefined,
      invite: invite?.token,
    });
    await onRegistered(values);
  }

  return (
    <Form form={form} onSubmit={submit}>
      <FormTextField
        control={form.control}
        name="displayName"
        label="Name"
        isOptional
        autoComplete="name"
        description="Shown on your assets and projects."
        rules={textRules({ max: 80 })}
      />
      <FormTextField
        control={form.control}
        name="email"
        label="Email"
        type="email"
        autoComplete="username"
        isReadOnly={Boolean(invite)}
        rules={{ pattern: emailRules.pattern }}
      />
      <FormTextField
        control={form.control}
        name="password"
        label="Password"
        {...newPasswordField}
        rules={{ minLength: newPasswordField.rules.minLength }}
      />
      <Button type="submit" variant="primary" isPending={form.formState.isSubmitting}>
        Sign up
      </Button>
    </Form>
  );
}
