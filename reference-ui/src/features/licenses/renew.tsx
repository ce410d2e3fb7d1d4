import type { License } from '@licet/sdk';
import { useProposeAmendment } from '@licet/sdk/react';
import { RefreshCw } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { Button } from '../../ui/button';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormRadioGroup } from '../../ui/form-fields';
import { toast } from '../../ui/toast';
import { CommentField } from './comment-dialog';
import { offered } from './offered-action';
import { usualMonths } from './schedule-threshold';
import { termSentence } from './schedule-time';
import { otherParty } from './standing';

/** A renewal is an amendment that only lengthens the term. */
export function RenewButton({ license }: { license: License }): ReactElement {
  const [isOpen, setOpen] = useState(false);
  const offer = offered(license, 'proposeAmendment');
  return (
    <>
      {offer && (
        <Button {...offer} size="sm" icon={RefreshCw} onPress={() => setOpen(true)}>
          Renew
        </Button>
      )}
      {isOpen && <RenewDialog license={license} onClose={() => setOpen(false)} />}
    </>
  );
}

function RenewDialog({ license, onClose }: { license: License; onClose: () => void }): ReactElement {
  const { id, revision, terms, termStartsAt } = license;
  const form = useForm({ defaultValues: { months: '12', comment: '' } });
  const termOfContractInMonths =
    terms.termOfContractInMonths + Number(useWatch({ control: form.control, name: 'months' }));
  const propose = useProposeAmendment();
  const other = otherParty(license).displayName;

  async function submit({ comment }: { comment: string }): Promise<void> {
    await propose.mutateAsync({ id, data: { terms: { termOfContractInMonths }, comment, revision } });
    toast.success('Renewal proposed');
    onClose();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!propose.isPending}
      title="Propose a renewal"
      description={`The other terms stay as they are. It takes effect when ${other} accepts.`}
    >
      <Form form={form} onSubmit={submit}>
        <FormRadioGroup
          control={form.control}
          name="months"
          label="Months to add"
          variant="segmented"
          options={usualMonths.map((value) => ({ value, label: value }))}
          description={termSentence(termOfContractInMonths, termStartsAt)}
        />
        <CommentField reader={other} />
        <SubmitActions onCancel={onClose} isPending={propose.isPending}>
          Propose
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
