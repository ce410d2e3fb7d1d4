import type { Acknowledgement, EmailAddressInput } from '@licet/sdk';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useSession } from '../../lib/session';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { Notice } from '../../ui/notice';
import { emailRules } from './email-rules';

interface AddressFormProps {
  submitLabel: string;
  send: (input: EmailAddressInput) => Promise<Acknowledgement>;
}

/** Asks for an address and shows the server's answer, which is the same whether or not it knows the address. */
export function AddressForm({ submitLabel, send }: AddressFormProps): ReactElement {
  const { user } = useSession();
  const form = useForm<EmailAddressInput>({ defaultValues: { email: user?.email ?? '' } });
  const [answer, setAnswer] = useState<string>();

  async function submit(input: EmailAddressInput): Promise<void> {
    setAnswer(undefined);
    setAnswer((await send(input)).message);
  }

  return (
    <Form form={form} onSubmit={submit}>
      {answer && <Notice tone="success">{answer}</Notice>}
      <FormTextField
        control={form.control}
        name="email"
        label="Email"
        type="email"
        autoComplete="email"
        rules={emailRules}
      />
      <Button type="submit" variant="primary" isPending={form.formState.isSubmitting}>
        {submitLabel}
      </Button>
    </Form>
  );
}
