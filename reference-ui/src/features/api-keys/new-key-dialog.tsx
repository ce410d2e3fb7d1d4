import type { ApiKeyScope, ApiKeyWithSecret } from '@licet/sdk';
import { useCreateApiKey } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { DAY_MS } from '../../lib/dates';
import { textRules } from '../../lib/text-rules';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormCheckboxGroup, FormSelect, FormTextField } from '../../ui/form-fields';
import type { Option } from '../../ui/option';

const scopeOptions: readonly Option<ApiKeyScope>[] = [
  { value: 'assets:read', label: 'assets:read', description: 'Search, open and download assets' },
  { value: 'assets:write', label: 'assets:write', description: 'Upload, publish and edit assets' },
  { value: 'projects:read', label: 'projects:read', description: 'Open projects' },
  { value: 'projects:write', label: 'projects:write', description: 'Create projects and submit links' },
  { value: 'licenses:read', label: 'licenses:read', description: 'Open licenses and their files' },
  { value: 'licenses:write', label: 'licenses:write', description: 'Request, approve and end licenses' },
  { value: 'reports:read', label: 'reports:read', description: 'Read usage and revenue' },
];

const lifetimes: readonly Option[] = [
  { value: '30', label: 'In 30 days' },
  { value: '90', label: 'In 90 days' },
  { value: '365', label: 'In a year' },
  { value: 'never', label: 'Never' },
];

interface Values {
  name: string;
  scopes: ApiKeyScope[];
  days: string;
}

function expiryAfter(days: string): string | undefined {
  return days === 'never' ? undefined : new Date(Date.now() + Number(days) * DAY_MS).toISOString();
}

interface NewKeyDialogProps {
  onMade: (made: ApiKeyWithSecret) => void;
  onClose: () => void;
}

export function NewKeyDialog({ onMade, onClose }: NewKeyDialogProps): ReactElement {
  const create = useCreateApiKey();
  const form = useForm<Values>({ defaultValues: { name: '', scopes: ['assets:read'], days: '90' } });

  async function submit({ name, scopes, days }: Values): Promise<void> {
    onMade(await create.mutateAsync({ data: { name, scopes, expiresAt: expiryAfter(days) } }));
    onClose();
  }

  return (
    <Dialog isOpen onOpenChange={onClose} isDismissable={!create.isPending} size="lg" title="New API key">
      <Form form={form} onSubmit={submit}>
        <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-[minmax(0,1fr)_10rem]">
          <FormTextField
            control={form.control}
            name="name"
            label="Name"
            placeholder="What will use it"
            autoFocus
            autoComplete="off"
            rules={textRules({ required: 'Enter a name', max: 60 })}
          />
          <FormSelect control={form.control} name="days" label="Expires" options={lifetimes} />
        </div>
        <FormCheckboxGroup
          control={form.control}
          name="scopes"
          label="Scopes"
          description="Writing does not include reading. No key can make keys or manage members."
          options={scopeOptions}
          className="[&>.grid]:mb-3 [&>.grid]:gap-y-2 sm:[&>.grid]:grid-cols-2"
          rules={{ required: 'Choose at least one scope' }}
        />
        <SubmitActions onCancel={onClose} isPending={create.isPending}>
          Make key
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
