import type { Takedown, TakedownStatus } from '@licet/sdk';
import { useAddTakedownStep } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { DATE_MASK, maskDate, readDate, today } from '../../lib/calendar';
import { textRules } from '../../lib/text-rules';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormRadioGroup, FormTextField } from '../../ui/form-fields';
import { toast } from '../../ui/toast';

const HAPPENINGS: Record<TakedownStatus, string> = {
  Prepared: 'It was prepared',
  Sent: 'It was signed and sent',
  Removed: 'The copy is down',
  CounterNoticed: 'A counter-notice came',
  Restored: 'The copy was restored',
  Rejected: 'The provider rejected it',
  Withdrawn: 'We told the provider that we withdraw it',
};

interface Values {
  status: TakedownStatus | 'none';
  date: string;
  note: string;
}

export function StepDialog({ notice, onClose }: { notice: Takedown; onClose: () => void }): ReactElement {
  const addStep = useAddTakedownStep();
  const form = useForm<Values>({
    defaultValues: { status: notice.status === 'Prepared' ? 'Sent' : 'none', date: maskDate(today()), note: '' },
  });
  const { isSubmitting } = form.formState;
  const options = [
    ...notice.nextStatuses.map((value) => ({ value, label: HAPPENINGS[value] })),
    { value: 'none', label: 'Only a note' },
  ];

  async function submit({ status, date, note }: Values): Promise<void> {
    const data = { status: status === 'none' ? undefined : status, date: readDate(date), note };
    await addStep.mutateAsync({ id: notice.id, data });
    toast.success('Step recorded');
    onClose();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!isSubmitting}
      title="Record a step"
      description="It stays in the notice’s history, and cannot be changed. Nothing is sent."
    >
      <Form form={form} onSubmit={submit}>
        <FormRadioGroup control={form.control} name="status" label="What happened" options={options} />
        <FormTextField
          control={form.control}
          name="date"
          label="Date"
          placeholder={DATE_MASK}
          rules={{ validate: (typed) => readDate(typed) !== undefined || `Enter a date as ${DATE_MASK}` }}
        />
        <FormTextField
          control={form.control}
          name="note"
          label="Note"
          isOptional
          description="Such as a ticket number. Only your account sees it."
          rows={2}
          limit={1000}
          rules={textRules({ max: 1000 })}
        />
        <SubmitActions onCancel={onClose} isPending={isSubmitting}>
          Record
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
