import type { Registration } from '@licet/sdk';
import { useRegister } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { emailRules } from './email-rules';

const MIN_PASSWORD_LENGTH = 8;

export function RegisterForm({ onRegistered }: { onRegistered: () => void }): ReactElement {
  const register = useRegister();
  const form = useForm<Required<Registration>>({ defaultValues: { displayName: '', email: '', password: '' } });

  async function submit({ displayName, ...credentials }: Required<Registration>): Promise<void> {
    await register.mutateAsync({ data: { ...credentials, displayName: displayName.trim() || undefined } });
    onRegistered();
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
        rules={emailRules}
      />
      <FormTextField
        control={form.control}
        name="password"
        label="Password"
        type="password"
        autoComplete="new-password"
        description={`At least ${MIN_PASSWORD_LENGTH} characters.`}
        rules={{
          required: 'Choose a password',
          minLength: { value: MIN_PASSWORD_LENGTH, message: `Must be at least ${MIN_PASSWORD_LENGTH} characters long` },
        }}
      />
      <Button type="submit" variant="primary" isPending={register.isPending}>
        Sign up
      </Button>
    </Form>
  );
}
