import type { WaitlistEntry } from '@licet/sdk';
import { useAdmitFromWaitlist, useListWaitlist, useRemoveFromWaitlist } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { useUrlPager, whilePaging } from '../../lib/use-pager';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { EmptyState } from '../../ui/states';
import type { Column } from '../../ui/table';
import { RelativeTime } from '../../ui/time';
import { reportFailure, toast } from '../../ui/toast';
import { PAGE_SIZE, PagedTable } from './paged-table';

const columns: Column<WaitlistEntry>[] = [
  { header: 'Address', cell: ({ email }) => email },
  { header: 'Account', cell: ({ verified }) => (verified ? 'Verified' : 'None yet') },
  { header: 'Joined', cell: ({ createdAt }) => <RelativeTime value={createdAt} /> },
  { header: 'Actions', hideHeader: true, align: 'end', cell: (entry) => <Actions {...entry} /> },
];

export function Waitlist(): ReactElement {
  const pager = useUrlPager(PAGE_SIZE, { name: 'waitlist' });
  const waitlist = useListWaitlist(pager.slice, whilePaging);
  return (
    <Card title="Waitlist" description="Oldest first. An address without a verified account gets an invite.">
      <PagedTable
        label="Waitlist"
        query={waitlist}
        pager={pager}
        columns={columns}
        rowKey={({ id }) => id}
        empty={<EmptyState compact title="Nobody is waiting" />}
      />
    </Card>
  );
}

function Actions({ id, email }: WaitlistEntry): ReactElement {
  const [isRemoving, setRemoving] = useState(false);
  const remove = useRemoveFromWaitlist();
  const admit = useAdmitFromWaitlist({
    mutation: {
      onSuccess: ({ outcome }) =>
        toast.success(outcome === 'admitted' ? 'Admitted' : 'Invite sent', { message: email }),
      onError: reportFailure(`${email} was not admitted`),
    },
  });
  return (
    <div className="flex justify-end gap-1.5">
      <Button size="sm" aria-label={`Admit ${email}`} isPending={admit.isPending} onPress={() => admit.mutate({ id })}>
        Admit
      </Button>
      <Button size="sm" variant="ghost" aria-label={`Remove ${email}`} onPress={() => setRemoving(true)}>
        Remove
      </Button>
      <ConfirmDialog
        title="Remove from the waitlist?"
        description={`${email} loses its place, and is not told.`}
        confirmLabel="Remove"
        isDestructive
        isOpen={isRemoving}
        onOpenChange={setRemoving}
        onConfirm={() => remove.mutateAsync({ id })}
      />
    </div>
  );
}
