import { useCreateOrganization } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { useSession } from '../../lib/session';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Form } from '../../ui/form';
import { toast } from '../../ui/toast';
import { ProfileFields, type ProfileValues } from './profile-fields';

export function CreateOrganizationCard(): ReactElement {
  const { switchAccount } = useSession();
  const create = useCreateOrganization();
  const form = useForm<ProfileValues>({ defaultValues: { displayName: '', username: '' } });

  async function submit(data: ProfileValues): Promise<void> {
    const { id, displayName } = await create.mutateAsync({ data });
    await switchAccount(id);
    toast.success(`You now act as ${displayName}`);
  }

  return (
    <Card
      title="Create an organization"
      description="Share one catalogue and its licenses with your team. You become its admin, and your personal account stays private. To join one instead, ask its admin for an invite."
    >
      <Form form={form} onSubmit={submit} className="max-w-sm">
        <ProfileFields control={form.control} />
        <Button type="submit" variant="primary" className="self-start" isPending={form.formState.isSubmitting}>
          Create organization
        </Button>
      </Form>
    </Card>
  );
}
