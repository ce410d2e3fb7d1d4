import type { TermsOfService } from '@licet/sdk';
import { useGetTermsOfService, useReviseDefaultTerms } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { formatDate } from '../../lib/dates';
import { textRules } from '../../lib/text-rules';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Form } from '../../ui/form';
import { FormTextField } from '../../ui/form-fields';
import { Notice } from '../../ui/notice';
import { QueryState } from '../../ui/states';
import { toast } from '../../ui/toast';

export function DefaultTerms(): ReactElement {
  // Not kept, so that an edit never starts from an old copy.
  const current = useGetTermsOfService('default', { query: { gcTime: 0 } });
  return (
    <Card
      title="Default terms"
      description="Every license starts with these. Each edit is a new revision, and what was accepted stays as it was."
    >
      <QueryState query={current} compact>
        {(terms) => <TermsForm terms={terms} />}
      </QueryState>
    </Card>
  );
}

function TermsForm({ terms }: { terms: TermsOfService }): ReactElement {
  // The revision that the text came from, whatever has been published since.
  const [edited, setEdited] = useState(terms);
  const { revision, content } = edited.revisions.current;
  const form = useForm({ values: { text: content.text ?? '' } });
  const revise = useReviseDefaultTerms();

  async function publish({ text }: { text: string }): Promise<void> {
    setEdited(await revise.mutateAsync({ data: { text, revision } }));
    toast.success('Terms published');
  }

  return (
    <Form form={form} onSubmit={publish}>
      <Notice tone="warning" title="These terms are not legal advice">
        The text that comes with Licet is a starting point. Have a lawyer fit it to your business and your country.
      </Notice>
      <FormTextField
        control={form.control}
        name="text"
        label={edited.name}
        description={`Revision ${revision}, of ${formatDate(edited.updatedAt)}. Plain text, with blank lines between paragraphs.`}
        rows={20}
        rules={textRules({ required: 'Enter the terms', max: 50_000 })}
      />
      <Button
        type="submit"
        variant="primary"
        isPending={revise.isPending}
        unavailable={!form.formState.isDirty && 'Change the text first.'}
        className="self-start"
      >
        Publish revision {revision + 1}
      </Button>
    </Form>
  );
}
