import type { NewWatch } from '@licet/sdk';
import { useCreateWatch } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormRadioGroup, FormTextField } from '../../ui/form-fields';
import { FREQUENCIES } from './frequencies';

export function WatchDialog({ onClose }: { onClose: () => void }): ReactElement {
  const create = useCreateWatch();
  const form = useForm<Required<NewWatch>>({ defaultValues: { url: '', frequency: 'daily' } });
  const { control } = form;
  const isPending = form.formState.isSubmitting;

  async function submit(data: NewWatch): Promise<void> {
    await create.mutateAsync({ data });
    onClose();
  }

  return (
    <Dialog isOpen onOpenChange={onClose} isDismissable={!isPending} title="Watch an address">
      <Form form={form} onSubmit={submit}>
        <FormTextField
          control={control}
          name="url"
          label="Page, feed or sitemap"
          placeholder="https://example.com/feed.xml"
          description="Licet fetches only what the site’s robots.txt allows, and runs no JavaScript."
          inputMode="url"
          autoComplete="off"
          rules={textRules({ required: 'Enter an address', max: 2000 })}
        />
        <FormRadioGroup control={control} name="frequency" label="Check" variant="segmented" options={FREQUENCIES} />
        <SubmitActions onCancel={onClose} isPending={isPending}>
          Start watching
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
