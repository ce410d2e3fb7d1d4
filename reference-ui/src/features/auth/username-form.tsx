import type { UsernameInput } from '@licet/sdk';
import { useUpdateUsername } from '@licet/sdk/react';
import { CircleCheck } from 'lucide-react';
import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { useController, useForm } from 'react-hook-form';
import { useSession } from '../../lib/session';
import { Button } from '../../ui/button';
import { Form } from '../../ui/form';
import { Spinner } from '../../ui/spinner';
import { TextField } from '../../ui/text-field';
import { useUsernameCheck } from './use-username-check';

interface UsernameFormProps {
  submitLabel: string;
  /** Places the submit button among others. */
  actions?: (submit: ReactElement) => ReactNode;
  onSaved?: () => void;
}

export function UsernameForm({ submitLabel, actions = (submit) => submit, onSaved }: UsernameFormProps): ReactElement {
  const { reloadUser } = useSession();
  const update = useUpdateUsername();
  const form = useForm<UsernameInput>({ defaultValues: { username: '' } });
  const {
    field: { ref, ...field },
    fieldState,
  } = useController({ control: form.control, name: 'username' });
  const check = useUsernameCheck(field.value.trim());
  const error = check.status === 'taken' ? check.message : fieldState.error?.message;
  const isAvailable = check.status === 'available' && !error;

  async function submit(data: UsernameInput): Promise<void> {
    await update.mutateAsync({ data });
    await reloadUser();
    onSaved?.();
  }

  // The button waits for the check, but Enter need not: the server refuses a name that is taken.
  function submitEarly({ key, currentTarget }: KeyboardEvent<HTMLElement>): void {
    if (key === 'Enter' && !isAvailable && field.value) currentTarget.closest('form')?.requestSubmit();
  }

  return (
    <Form form={form} onSubmit={submit}>
      <div className="relative" onKeyDown={submitEarly}>
        <TextField
          {...field}
          inputRef={ref}
          label="Username"
          autoFocus
          autoComplete="off"
          spellCheck="false"
          description="3 to 30 letters, digits, dots, dashes and underscores."
          error={error}
          className="[&_input]:pr-10"
        />
        <span role="status" className="absolute top-9.5 right-3 flex text-muted">
          {check.status === 'checking' && <Spinner />}
          {isAvailable && <CircleCheck className="text-success" />}
          <span className="sr-only">{isAvailable ? 'That username is available' : error}</span>
        </span>
      </div>
      {actions(
        <Button type="submit" variant="primary" isDisabled={!isAvailable} isPending={form.formState.isSubmitting}>
          {submitLabel}
        </Button>,
      )}
    </Form>
  );
}
