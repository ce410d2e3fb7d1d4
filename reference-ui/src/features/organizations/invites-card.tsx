import type { Invite, NewMemberInvite, Organization } from '@licet/sdk';
import { useInviteMember, useListMemberInvites, useWithdrawMemberInvite } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { formatDate } from '../../lib/dates';
import { textRules } from '../../lib/text-rules';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Form } from '../../ui/form';
import { FormSelect, FormTextField } from '../../ui/form-fields';
import { QueryState } from '../../ui/states';
import { reportFailure, toast } from '../../ui/toast';
import { roleLabel, roleOptions } from './roles';

export function InvitesCard({ organization: { id } }: { organization: Organization }): ReactElement {
  const invites = useListMemberInvites(id);
  const invite = useInviteMember();
  const form = useForm<NewMemberInvite>({ defaultValues: { email: '', role: 'viewer' } });

  async function submit(data: NewMemberInvite): Promise<void> {
    const { email } = await invite.mutateAsync({ id, data });
    form.resetField('email');
    toast.success(`Invite sent to ${email}`);
  }

  return (
    <Card title="Invites" description="An invite goes by mail, and lasts 14 days.">
      <Form form={form} onSubmit={submit}>
        <div className="grid grid-cols-1 items-start gap-3 sm:grid-cols-[minmax(0,1fr)_9rem_auto]">
          <FormTextField
            control={form.control}
            name="email"
            type="email"
            label="Email"
            hideLabel
            placeholder="Email address"
            autoComplete="off"
            rules={textRules({ required: 'Enter an email address', max: 254 })}
          />
          <FormSelect control={form.control} name="role" label="Role" hideLabel options={roleOptions} />
          <Button type="submit" variant="primary" isPending={form.formState.isSubmitting}>
            Send invite
          </Button>
        </div>
      </Form>
      <div className="mt-5 empty:hidden">
        <QueryState query={invites} errorTitle="Error loading invites" compact>
          {({ results, hits }) =>
            results.length > 0 && (
              <ul className="divide-y border-t">
                {results.map((sent) => (
                  <InviteRow key={sent.id} organizationId={id} invite={sent} />
                ))}
                {hits > results.length && <li className="pt-3 text-muted">And {hits - results.length} older ones.</li>}
              </ul>
            )
          }
        </QueryState>
      </div>
    </Card>
  );
}

function InviteRow({ organizationId, invite }: { organizationId: string; invite: Invite }): ReactElement {
  const withdraw = useWithdrawMemberInvite({
    mutation: {
      onSuccess: () => toast.success('Invite withdrawn'),
      onError: reportFailure('The invite was not withdrawn'),
    },
  });
  return (
    <li className="flex items-center gap-3 py-3 last:pb-0">
      <div className="min-w-0 flex-1 wrap-anywhere">
        <p className="font-medium">{invite.email}</p>
        <p className="text-xs text-muted">
          {invite.role && `${roleLabel(invite.role)} · `}Invited by {invite.invitedBy.displayName} · Until{' '}
          {formatDate(invite.expiresAt)}
        </p>
      </div>
      <Button
        size="sm"
        aria-label={`Withdraw the invite to ${invite.email}`}
        isPending={withdraw.isPending}
        onPress={() => withdraw.mutate({ id: organizationId, inviteId: invite.id })}
      >
        Withdraw
      </Button>
    </li>
  );
}
