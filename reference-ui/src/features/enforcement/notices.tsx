import type { Finding, Takedown } from '@licet/sdk';
import { useDeleteTakedown, useListTakedowns } from '@licet/sdk/react';
import { FileText, Trash2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatDate } from '../../lib/dates';
import { Button, IconButton } from '../../ui/button';
import { ConfirmDialog } from '../../ui/confirm-dialog';
import { QueryState } from '../../ui/states';
import { toast } from '../../ui/toast';
import { NextStep, NoticeDialog } from './notice-dialog';
import { STATUSES, TakedownBadge } from './statuses';
import { StepDialog } from './step-dialog';

export function Notices({ finding }: { finding: Finding }): ReactElement {
  const list = useListTakedowns({ findingId: finding.id, count: 20 });
  return (
    <QueryState query={list} errorTitle="Error loading the notices" compact>
      {({ results }) => (
        <ul aria-label="Takedown notices" className="flex flex-col gap-3">
          {results.map((notice) => (
            <NoticeCard key={notice.id} notice={notice} finding={finding} />
          ))}
        </ul>
      )}
    </QueryState>
  );
}

function NoticeCard({ notice, finding }: { notice: Takedown; finding: Finding }): ReactElement {
  const { id, recipient, status, steps, allowedActions } = notice;
  const [shown, show] = useState<'notice' | 'step' | 'delete'>();
  const remove = useDeleteTakedown();
  const close = (): void => show(undefined);

  return (
    <li className="flex flex-col gap-3 rounded-card border bg-surface p-4">
      <div className="flex flex-wrap items-center gap-2">
        <p className="mr-auto flex min-w-0 flex-wrap items-center gap-2 font-semibold wrap-anywhere">
          Takedown notice to {recipient.name} <TakedownBadge status={status} />
        </p>
        <div className="flex flex-wrap gap-2">
          <Button size="sm" icon={FileText} onPress={() => show('notice')}>
            Open
          </Button>
          {allowedActions.includes('addStep') && (
            <Button size="sm" onPress={() => show('step')}>
              Record a step
            </Button>
          )}
          {allowedActions.includes('delete') && (
            <IconButton size="sm" icon={Trash2} label="Delete the notice" onPress={() => show('delete')} />
          )}
        </div>
      </div>
      <ol className="flex flex-col gap-1.5">
        {steps.map((step, index) => (
          <li key={index} className="grid grid-cols-[6rem_minmax(0,1fr)] gap-x-3">
            <span className="text-muted">{formatDate(step.date)}</span>
            <div className="wrap-anywhere">
              <span className="font-medium">{step.status ? STATUSES[step.status].name : 'Note'}</span>
              <span className="text-muted"> · {step.createdBy.displayName}</span>
              {step.note && <p className="whitespace-pre-line">{step.note}</p>}
            </div>
          </li>
        ))}
      </ol>
      <NextStep notice={notice} finding={finding} />
      {shown === 'notice' && <NoticeDialog id={id} finding={finding} onClose={close} />}
      {shown === 'step' && <StepDialog notice={notice} onClose={close} />}
      <ConfirmDialog
        isOpen={shown === 'delete'}
        onOpenChange={close}
        title="Delete this notice?"
        description="Only if it was never sent. If it was, record that instead, so that it stays on file."
        confirmLabel="Delete"
        isDestructive
        onConfirm={() => remove.mutateAsync({ id }).then(() => toast.success('Notice deleted'))}
      />
    </li>
  );
}
