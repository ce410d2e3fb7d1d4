import type { ProfileChanges } from '@licet/sdk';
import { useUpdateProfile } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useCurrentUser, useSession } from '../../lib/session';
import { textRules } from '../../lib/text-rules';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { toast } from '../../ui/toast';

export function NameCard(): ReactElement {
  const { displayName } = useCurrentUser();
  const { reloadUser } = useSession();
  const update = useUpdateProfile();
  const form = useForm<ProfileChanges>({ values: { displayName } });

  async function submit(data: ProfileChanges): Promise<void> {
    await update.mutateAsync({ data });
    await reloadUser();
    toast.success('Name saved');
  }

  return (
    <Card title="Name" description="Shown on your assets, projects and licenses.">
      <Form form={form} onSubmit={submit}>
        <div className="flex flex-wrap items-start gap-3">
          <FormTextField
            control={form.control}
            name="displayName"
            label="Display name"
            hideLabel
            className="max-w-sm flex-1 basis-52"
            autoComplete="name"
            rules={textRules({ required: 'Enter a name', max: 80 })}
          />
          <Button type="submit" variant="primary" isPending={form.formState.isSubmitting}>
            Save name
          </Button>
        </div>
      </Form>
    </Card>
  );
}
