import type { LinkType, NewProjectLink } from '@licet/sdk';
import { useAddProjectLink } from '@licet/sdk/react';
import { Link2 } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { linkRules, readLinkUrl } from '../../lib/link-url';
import { textRules } from '../../lib/text-rules';
import { Button, type ButtonProps } from '../../ui/button';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { phaseLabels } from '../../ui/license-status';
import { toast } from '../../ui/toast';

interface Submission {
  projectId: string;
  type: LinkType;
}

export function SubmitLinkButton({
  projectId,
  type,
  isInReview,
  ...button
}: Submission & Pick<ButtonProps, 'variant'> & { isInReview: boolean }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const title = `Submit ${phaseLabels[type]}`;
  return (
    <>
      <Button {...button} icon={Link2} onPress={() => setOpen(true)}>
        {isInReview ? 'Add Another Link' : title}
      </Button>
      <Dialog
        title={title}
        description="Link to something that shows the assets in use. Every licensor of this project can open it."
        isOpen={isOpen}
        onOpenChange={setOpen}
      >
        <LinkForm projectId={projectId} type={type} onClose={() => setOpen(false)} />
      </Dialog>
    </>
  );
}

function LinkForm({ projectId, type, onClose }: Submission & { onClose: () => void }): ReactElement {
  const form = useForm<NewProjectLink>({ defaultValues: { type, url: '', name: '', description: '' } });
  const add = useAddProjectLink();
  const isAddress = readLinkUrl(useWatch({ control: form.control, name: 'url' })) !== undefined;

  async function submit({ url, name, description }: NewProjectLink): Promise<void> {
    const data = { type, url: readLinkUrl(url) ?? url, name: name?.trim(), description: description?.trim() };
    await add.mutateAsync({ id: projectId, data });
    toast.success(`${phaseLabels[type]} submitted`);
    onClose();
  }

  return (
    <Form form={form} onSubmit={submit}>
      <FormTextField
        control={form.control}
        name="url"
        label="URL"
        autoFocus
        inputMode="url"
        placeholder="https://"
        rules={linkRules}
      />
      <FormTextField
        control={form.control}
        name="name"
        label="Name"
        isOptional
        limit={100}
        rules={textRules({ max: 100 })}
      />
      <FormTextField
        control={form.control}
        name="description"
        label="Description"
        isOptional
        rows={3}
        limit={300}
        rules={textRules({ max: 300 })}
      />
      <SubmitActions
        onCancel={onClose}

        isPending={add.isPending}
        unavailable={!isAddress && 'Enter an http or https address first.'}
      >
        Submit
      </SubmitActions>
    </Form>
  );
}
