import type { FailedJob } from '@licet/sdk';
import { useDismissFailedJob, useListFailedJobs, useRetryFailedJob } from '@licet/sdk/react';
import { CircleCheck } from 'lucide-react';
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

const columns: Column<FailedJob>[] = [
  {
    header: 'Job and cause',
    cell: ({ kind, cause }) => (
      <div>
        <span className="font-mono">{kind}</span>
        <p className="font-normal text-muted">{cause}</p>
      </div>
    ),
  },
  { header: 'Attempts', align: 'end', cell: ({ attempts }) => attempts },
  {
    header: 'Failed',
    cell: ({ failedAt }) => (
      <span className="whitespace-nowrap">
        <RelativeTime value={failedAt} />
      </span>
    ),
  },
  { header: 'Actions', hideHeader: true, align: 'end', cell: (job) => <Actions {...job} /> },
];

export function FailedJobs(): ReactElement {
  const pager = useUrlPager(PAGE_SIZE);
  const jobs = useListFailedJobs(pager.slice, whilePaging);
  return (
    <Card title="Failed jobs" description="Background work that used up its attempts. Mend the cause, then retry.">
      <PagedTable
        label="Failed jobs"
        query={jobs}
        pager={pager}
        columns={columns}
        rowKey={({ id }) => id}
        empty={<EmptyState compact icon={CircleCheck} title="No failed jobs" />}
      />
    </Card>
  );
}

function Actions({ id, kind, obstacle }: FailedJob): ReactElement {
  const [isDismissing, setDismissing] = useState(false);
  const dismiss = useDismissFailedJob();
  const retry = useRetryFailedJob({
    mutation: {
      onSuccess: () => toast.success('Job queued again', { message: 'It comes back here if it fails.' }),
      onError: reportFailure('The job was not retried'),
    },
  });
  return (
    <div className="flex justify-end gap-1.5">
      <Button size="sm" unavailable={obstacle} isPending={retry.isPending} onPress={() => retry.mutate({ id })}>
        Retry
      </Button>
      <Button size="sm" variant="ghost" onPress={() => setDismissing(true)}>
        Dismiss
      </Button>
      <ConfirmDialog
        title={`Dismiss this ${kind} job?`}
        description="Its work stays undone, and it can no longer be retried."
        confirmLabel="Dismiss"
        isDestructive
        isOpen={isDismissing}
        onOpenChange={setDismissing}
        onConfirm={() => dismiss.mutateAsync({ id })}
      />
    </div>
  );
}
