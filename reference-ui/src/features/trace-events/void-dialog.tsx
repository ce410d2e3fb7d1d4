import type { TraceEnvironment, VoidPreview, VoidSelection } from '@licet/sdk';
import { useLicet, useVoidTraceEvents } from '@licet/sdk/react';
import { skipToken, useQuery } from '@tanstack/react-query';
import type { ReactElement, ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { formatSpan, totalFigures } from '../../lib/event-totals';
import { formatCount } from '../../lib/numbers';
import { textRules } from '../../lib/text-rules';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { Notice } from '../../ui/notice';
import { QueryState } from '../../ui/states';
import { toast } from '../../ui/toast';

export interface VoidDialogProps {
  projectId: string;
  environment: TraceEnvironment;
  title: string;
  /** Undefined while the fields in `children` do not yet describe one. */
  selection: VoidSelection | undefined;
  onVoided?: () => void;
  onClose: () => void;
  children?: ReactNode;
}

export function VoidDialog({
  title,
  selection,
  onVoided,
  onClose,
  children,
  ...stream
}: VoidDialogProps): ReactElement {
  const { traceEvents } = useLicet();
  const form = useForm({ defaultValues: { reason: '' } });
  const { isSubmitting } = form.formState;
  const voidTraceEvents = useVoidTraceEvents();
  const preview = useQuery({
    queryKey: ['void-preview', stream, selection],
    queryFn: selection ? () => traceEvents.previewVoid({ ...stream, selection }) : skipToken,
    // The figures must not change under the person who is about to confirm them.
    enabled: !isSubmitting,
    staleTime: Infinity,
    gcTime: 0,
  });

  async function submit({ reason }: { reason: string }): Promise<void> {
    if (!selection || !preview.data) return;
    const data = { ...stream, selection, reason: reason.trim(), asOfRevision: preview.data.revision };
    const { totals } = await voidTraceEvents.mutateAsync({ data });
    toast.success(`${formatCount(totals.events, 'event')} voided`);
    onClose();
    onVoided?.();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!isSubmitting}
      title={title}
      description="Voided events stay on record, and stop counting for good. An issued statement is corrected on the next one."
    >
      <Form form={form} onSubmit={submit}>
        {children}
        {selection && (
          <QueryState query={preview} errorTitle="These events cannot be voided" compact>
            {(loaded) => <Effect preview={loaded} />}
          </QueryState>
        )}
        <FormTextField
          control={form.control}
          name="reason"
          label="Reason"
          rows={2}
          limit={500}
          rules={textRules({ required: 'Give a reason', min: 3, max: 500 })}
        />
        <SubmitActions
          onCancel={onClose}

          variant="danger"
          isPending={isSubmitting}
          unavailable={!preview.data?.totals.events && 'No event that still counts is chosen'}
        >
          Void
        </SubmitActions>
      </Form>
    </Dialog>
  );
}

function Effect({ preview: { totals, licensors } }: { preview: VoidPreview }): ReactElement {
  if (totals.events === 0) return <Notice>None of these events still counts, so there is nothing to void.</Notice>;
  const readers = new Intl.ListFormat('en-US').format(licensors.map(({ displayName }) => displayName));
  return (
    <Notice tone="warning" title={`${formatCount(totals.events, 'event')}: ${totalFigures(totals).join(' · ')}`}>
      <p>Dated {formatSpan(totals)}.</p>
      <p>{readers ? `${readers} will be told, and will see your reason.` : 'No licensor can see these events.'}</p>
    </Notice>
  );
}
