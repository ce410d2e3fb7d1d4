import type { AccountEventType, NewWebhook, Webhook } from '@licet/sdk';
import type { ReactElement } from 'react';
import { Controller, useForm, useWatch } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormRadioGroup, FormTextField } from '../../ui/form-fields';
import { EventPicker } from './event-picker';

const reaches = [
  { value: 'all', label: 'All events' },
  { value: 'chosen', label: 'Chosen events' },
];

interface Values {
  name: string;
  url: string;
  reach: string;
  eventTypes: AccountEventType[];
}

interface WebhookDialogProps {
  /** Absent for a new one. */
  webhook?: Webhook;
  onSave: (data: NewWebhook) => Promise<unknown>;
  onClose: () => void;
}

export function WebhookDialog({ webhook, onSave, onClose }: WebhookDialogProps): ReactElement {
  const { name = '', url = '', eventTypes = [] } = webhook ?? {};
  const form = useForm<Values>({
    defaultValues: { name, url, eventTypes, reach: eventTypes.length > 0 ? 'chosen' : 'all' },
  });
  const { control } = form;
  const [reach, typedUrl] = useWatch({ control, name: ['reach', 'url'] });
  const isPending = form.formState.isSubmitting;

  async function submit(values: Values): Promise<void> {
    await onSave({ name: values.name, url: values.url, eventTypes: values.reach === 'all' ? [] : values.eventTypes });
    onClose();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!isPending}
      size="lg"
      title={webhook ? 'Edit webhook' : 'New webhook'}
    >
      <Form form={form} onSubmit={submit}>
        <FormTextField
          control={control}
          name="name"
          label="Name"
          placeholder="What will receive the events"
          autoFocus
          autoComplete="off"
          rules={textRules({ required: 'Enter a name', max: 60 })}
        />
        <FormTextField
          control={control}
          name="url"
          label="Endpoint URL"
          placeholder="https://hooks.example.com/licet"
          description={
            /^\s*http:/i.test(typedUrl)
              ? 'Without https, others on the way can read your events.'
              : 'Each event is sent here as a signed POST.'
          }
          inputMode="url"
          autoComplete="off"
          rules={textRules({ required: 'Enter an address', max: 2000 })}
        />
        <FormRadioGroup control={control} name="reach" label="Send" variant="segmented" options={reaches} />
        {reach === 'chosen' && (
          <Controller
            control={control}
            name="eventTypes"
            rules={{
              validate: (types, values) => values.reach === 'all' || types.length > 0 || 'Choose at least one event',
            }}
            render={({ field, fieldState }) => (
              <EventPicker value={field.value} onChange={field.onChange} error={fieldState.error?.message} />
            )}
          />
        )}
        <SubmitActions onCancel={onClose} isPending={isPending}>
          {webhook ? 'Save' : 'Add webhook'}
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
