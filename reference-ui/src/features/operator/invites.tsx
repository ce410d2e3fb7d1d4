import type { EmailAddressInput, Invite } from '@licet/sdk';
import { useInviteToPlatform, useListPlatformInvites, useWithdrawPlatformInvite } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { formatDate } from '../../lib/dates';
import { useUrlPager, whilePaging } from '../../lib/use-pager';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { EmptyState } from '../../ui/states';
import type { Column } from '../../ui/table';
import { reportFailure, toast } from '../../ui/toast';
import { PAGE_SIZE, PagedTable } from './paged-table';

const columns: Column<Invite>[] = [
  { header: 'Address', cell: ({ email }) => email },
  { header: 'Invited by', cell: ({ invitedBy }) => invitedBy.displayName },
  { header: 'Expires', cell: ({ expiresAt }) => formatDate(expiresAt) },
  { header: 'Actions', hideHeader: true, align: 'end', cell: (invite) => <WithdrawButton {...invite} /> },
];

export function Invites(): ReactElement {
  const pager = useUrlPager(PAGE_SIZE, { name: 'invites' });
  const invites = useListPlatformInvites(pager.slice, whilePaging);
  const form = useForm<EmailAddressInput>({ defaultValues: { email: '' } });
  const invite = useInviteToPlatform();

  async function send(data: EmailAddressInput): Promise<void> {
    const { email } = await invite.mutateAsync({ data });
    toast.success('Invite sent', { message: email });
    form.reset();
  }

  return (
    <Card title="Invites" description="An invite is mailed, and lasts 14 days.">
      <Form form={form} onSubmit={send} className="mb-6">
        <div className="flex items-start gap-2">
          <FormTextField
            control={form.control}
            name="email"
            type="email"
            label="Address to invite"
            rules={{ required: 'Enter an address' }}
            className="flex-1 sm:max-w-sm"
          />
          <Button type="submit" variant="primary" isPending={invite.isPending} className="mt-[1.625rem]">
            Invite
          </Button>
        </div>
      </Form>
      <PagedTable
        label="Invites"
        query={invites}
        pager={pager}
        columns={columns}
        rowKey={({ id }) => id}
        empty={<EmptyState compact title="No open invites" />}
      />
    </Card>
  );
}

function WithdrawButton({ id, email }: Invite): ReactElement {
  const withdraw = useWithdrawPlatformInvite({
    mutation: {
      onSuccess: () => toast.success('Invite withdrawn', { message: email }),
      onError: reportFailure('The invite was not withdrawn'),
    },
  });
  return (
    <Button
      size="sm"
      aria-label={`Withdraw the invite to ${email}`}
      isPending={withdraw.isPending}
      onPress={() => withdraw.mutate({ id })}
    >
      Withdraw
    </Button>
  );
}
