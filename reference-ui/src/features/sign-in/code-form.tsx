import type { TwoStepCodeInput, Credentials } from '@licet/sdk';
import { useCompleteSignIn } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useSession } from '../../lib/session';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { codeField } from './code-field';

/** The second step: after the password in `credentials`, or else after a provider. */
export function CodeForm({ credentials }: { credentials: Credentials | undefined }): ReactElement {
  const { signIn, adoptSession } = useSession();
  const complete = useCompleteSignIn();
  const form = useForm<TwoStepCodeInput>({ defaultValues: { code: '' } });

  async function submit(data: TwoStepCodeInput): Promise<void> {
    if (credentials) await signIn({ ...credentials, ...data });
    else adoptSession(await complete.mutateAsync({ data }));
  }

  return (
    <Form form={form} onSubmit={submit}>
      <FormTextField control={form.control} name="code" autoFocus {...codeField} />
      <Button type="submit" variant="primary" isPending={form.formState.isSubmitting}>
        Log in
      </Button>
    </Form>
  );
}
