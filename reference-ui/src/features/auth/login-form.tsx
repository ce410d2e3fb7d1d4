import { LicetError, type Credentials } from '@licet/sdk';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useSession } from '../../lib/session';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { emailRules } from './email-rules';

const refusals: Partial<Record<LicetError['code'], string>> = {
  'invalid-credentials': 'Incorrect email or password',
  'account-disabled': 'Account is disabled',
};

interface LoginFormProps {
  /** When it is known who should log in. */
  email?: string;
  onCodeNeeded: (credentials: Credentials) => void;
}

export function LoginForm({ email = '', onCodeNeeded }: LoginFormProps): ReactElement {
  const { signIn } = useSession();
  const form = useForm<Credentials>({ defaultValues: { email, password: '' } });

  async function submit(credentials: Credentials): Promise<void> {
    try {
      await signIn(credentials);
    } catch (error) {
      if (error instanceof LicetError && error.code === 'code-required') {
        onCodeNeeded(credentials);
        return;
      }
      const refusal = error instanceof LicetError && refusals[error.code];
      throw refusal ? new Error(refusal, { cause: error }) : error;
    }
  }

  return (
    <Form form={form} onSubmit={submit}>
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
        autoComplete="current-password"
        autoFocus={email !== ''}
        rules={{ required: 'Enter your password' }}
      />
      <Button type="submit" variant="primary" isPending={form.formState.isSubmitting}>
        Log in
      </Button>
    </Form>
  );
}
