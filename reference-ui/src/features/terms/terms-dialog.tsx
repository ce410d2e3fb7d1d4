import { LicetError, type TermsOfService } from '@licet/sdk';
import { useCreateTermsOfService, useLicet, useReviseTermsOfService } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormRadioGroup, FormTextField } from '../../ui/form-fields';
import { optionsOf } from '../../ui/option';
import { toast } from '../../ui/toast';

interface Values {
  name: string;
  kind: 'Text' | 'Link';
  content: { text: string; link: string };
}

/** Writes new terms of service, or revises those given. */
export function TermsDialog({ terms, onClose }: { terms?: TermsOfService; onClose: () => void }): ReactElement {
  const licet = useLicet();
  const create = useCreateTermsOfService();
  const revise = useReviseTermsOfService();
  const [revision, setRevision] = useState(terms?.revisions.current.revision);
  const { text = '', link = '' } = terms?.revisions.current.content ?? {};
  const form = useForm<Values>({
    defaultValues: { name: terms?.name ?? '', kind: link ? 'Link' : 'Text', content: { text, link } },
  });
  const { control, formState } = form;
  const kind = useWatch({ control, name: 'kind' });

  async function submit({ name, content }: Values): Promise<void> {
    const data = { name, revision, content: kind === 'Text' ? { text: content.text } : { link: content.link } };
    try {
      await (terms ? revise.mutateAsync({ id: terms.id, data }) : create.mutateAsync({ data }));
    } catch (error) {
      if (!(terms && error instanceof LicetError && error.code === 'stale-revision')) throw error;
      const theirs = (await licet.terms.get(terms.id)).revisions.current.revision;
      setRevision(theirs);
      throw new Error(`${error.message} Save again to put your text after their revision ${theirs}.`, { cause: error });
    }
    toast.success('Terms of service saved');
    onClose();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!formState.isDirty}
      size="lg"
      title={terms ? 'Revise terms of service' : 'New terms of service'}
      description={
        terms
          ? 'A change of content makes a new revision. Licensees keep the one that they accepted.'
          : 'A licensee accepts them in place of the default terms, for each asset that uses them.'
      }
    >
      <Form form={form} onSubmit={submit}>
        <div className="grid grid-cols-1 items-start gap-4 sm:grid-cols-[minmax(0,1fr)_auto]">
          <FormTextField
            control={control}
            name="name"
            label="Name"
            autoComplete="off"
            rules={textRules({ required: 'Enter a name', max: 100 })}
          />
          <FormRadioGroup
            control={control}
            name="kind"
            label="Given as"
            variant="segmented"
            options={optionsOf(['Text', 'Link'])}
          />
        </div>
        {kind === 'Text' ? (
          <FormTextField
            key="text"
            control={control}
            name="content.text"
            label="Terms"
            rows={10}
            rules={textRules({ required: 'Enter the terms', max: 50_000 })}
          />
        ) : (
          <FormTextField
            key="link"
            control={control}
            name="content.link"
            label="Address"
            placeholder="https://"
            description="A revision keeps the address, not the page. Use one whose text will not change."
            rules={textRules({ required: 'Enter an address', max: 2048 })}
          />
        )}
        <SubmitActions onCancel={onClose} isPending={formState.isSubmitting}>
          Save
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
