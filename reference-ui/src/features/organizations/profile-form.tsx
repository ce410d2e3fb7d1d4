import type { Organization } from '@licet/sdk';
import { useUpdateOrganization } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useSession } from '../../lib/session';
import { SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { toast } from '../../ui/toast';
import { LogoPicker } from './logo-picker';
import { ProfileFields, type ProfileValues } from './profile-fields';

interface ProfileFormProps {
  organization: Organization;
  onDone: () => void;
}

export function ProfileForm({ organization, onDone }: ProfileFormProps): ReactElement {
  const { id, displayName, username = '' } = organization;
  const { reloadUser } = useSession();
  const update = useUpdateOrganization();
  const form = useForm<ProfileValues>({ defaultValues: { displayName, username } });

  async function submit(data: ProfileValues): Promise<void> {
    await update.mutateAsync({ id, data });
    await reloadUser();
    toast.success('Profile saved');
    onDone();
  }

  return (
    <Form form={form} onSubmit={submit}>
      <LogoPicker organization={organization} />
      <ProfileFields control={form.control} />
      <SubmitActions onCancel={onDone} isPending={form.formState.isSubmitting}>
        Save
      </SubmitActions>
    </Form>
  );
}
