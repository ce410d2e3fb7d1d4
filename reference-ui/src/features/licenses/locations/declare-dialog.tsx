import type { License, NewLocation } from '@licet/sdk';
import { useDeclareLocation } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { textRules } from '../../../lib/text-rules';
import { Dialog, SubmitActions } from '../../../ui/dialog';
import { Form } from '../../../ui/form';
import { FormTextField } from '../../../ui/form-fields';
import { toast } from '../../../ui/toast';
import { MAX_COMMENT_LENGTH } from '../comment-dialog';

export function DeclareDialog({ license, onClose }: { license: License; onClose: () => void }): ReactElement {
  const declare = useDeclareLocation();
  const form = useForm({ defaultValues: { url: '', note: '' } });
  const { isSubmitting } = form.formState;
  const licensor = license.licensor.displayName;

  async function submit({ url, note }: NewLocation): Promise<void> {
    await declare.mutateAsync({ id: license.id, data: { url, note: note || undefined } });
    toast.success('Location declared');
    onClose();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!isSubmitting}
      title="Declare a location"
      description={`Once ${licensor} accepts it, their monitoring knows that what it finds there is yours.`}
    >
      <Form form={form} onSubmit={submit}>
        <FormTextField
          control={form.control}
          name="url"
          label="Address"
          placeholder="example.com/games"
          description="A site, a channel or a page. It covers every page below it. A YouTube video or an Instagram post does not name its channel, so declare each one."
          rules={textRules({ required: 'Enter an address', max: 2100 })}
        />
        <FormTextField
          control={form.control}
          name="note"
          label="Note"
          isOptional
          description={`${licensor} will see this.`}
          rows={2}
          limit={MAX_COMMENT_LENGTH}
          rules={textRules({ max: MAX_COMMENT_LENGTH })}
        />
        <SubmitActions onCancel={onClose} isPending={isSubmitting}>
          Declare
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
