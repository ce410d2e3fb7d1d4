import type { NewTakedown, TakedownDraft } from '@licet/sdk';
import { usePrepareTakedown } from '@licet/sdk/react';
import type { ReactElement, ReactNode } from 'react';
import { useForm, useFormContext, type FieldPath } from 'react-hook-form';
import { useCurrentUser } from '../../lib/session';
import { textRules } from '../../lib/text-rules';
import { AddressLink } from '../../ui/address-link';
import { Description, DescriptionList } from '../../ui/description-list';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormCheckbox, FormTextField } from '../../ui/form-fields';
import { Notice } from '../../ui/notice';
import type { TextFieldProps } from '../../ui/text-field';

interface PrepareDialogProps {
  findingId: string;
  draft: TakedownDraft;
  onPrepared: (id: string) => void;
  onClose: () => void;
}

export function PrepareDialog({ findingId, draft, onPrepared, onClose }: PrepareDialogProps): ReactElement {
  const user = useCurrentUser();
  const prepare = usePrepareTakedown();
  const form = useForm<NewTakedown>({
    defaultValues: {
      sender: draft.sender ?? { name: user.displayName, ownerName: user.account.displayName, email: user.email },
      recipient: draft.recipient,
      hasConsideredFairUse: false,
    },
  });
  const { isSubmitting } = form.formState;

  async function submit(values: NewTakedown): Promise<void> {
    const assetIds = draft.assets.map(({ id }) => id);
    onPrepared((await prepare.mutateAsync({ id: findingId, data: { ...values, assetIds } })).id);
    onClose();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!isSubmitting}
      size="lg"
      title="Prepare a takedown notice"
      description="Licet prepares a DMCA notice as text and PDF, with the evidence and the ledger proof, for you to sign and send. It signs, sends and removes nothing."
    >
      <Form form={form} onSubmit={submit}>
        <DescriptionList>
          <Description term="Your work">{draft.assets.map(({ title }) => title).join(', ')}</Description>
          <Description term="The copy">
            <AddressLink url={draft.url} />
          </Description>
        </DescriptionList>
        {draft.cautions.length > 0 && (
          <Notice tone="warning" title="Before you go on">
            <ul className="list-disc pl-4 wrap-anywhere">
              {draft.cautions.map((caution) => (
                <li key={caution}>{caution}</li>
              ))}
            </ul>
          </Notice>
        )}
        <Fields legend="To" hint="The site’s host or platform. Most name their designated agent in their terms.">
          <Field name="recipient.name" label="Service provider" required="Name the provider" />
          <Field name="recipient.address" label="Agent’s email or address" max={500} />
        </Fields>
        <Fields
          legend="From"
          hint="The provider may pass the notice to the uploader or publish it, with these details."
        >
          <Field name="sender.name" label="Your full name" required="Enter your name" autoComplete="name" />
          <Field name="sender.role" label="Your role" autoComplete="organization-title" />
          <Field name="sender.phone" label="Telephone" required="Enter a number" max={50} autoComplete="tel" />
          <Field name="sender.email" label="Email" max={254} autoComplete="email" />
          <Field name="sender.address" label="Postal address" required="Enter an address" max={500} rows={2} />
          <Field
            name="sender.ownerName"
            label="Copyright owner"
            required="Name the owner"
            description="Its legal name."
          />
        </Fields>
        <Field
          name="workDetails"
          label="About the work"
          description="Where it is published, or its registration number."
          max={1000}
          rows={2}
        />
        <div className="flex flex-col gap-2 rounded-control bg-sunken px-4 py-3">
          <FormCheckbox
            control={form.control}
            name="hasConsideredFairUse"
            rules={{ required: 'Look at the copy and consider this first' }}
          >
            I have looked at the copy, and considered whether it is a fair use
          </FormCheckbox>
          <p className="text-xs text-muted">
            Criticism, comment, news, teaching and parody can be lawful without a license. Whoever knowingly
            misrepresents that material infringes is liable for damages and attorneys’ fees (17 U.S.C. § 512(f)). The
            DMCA is United States law, and this is not legal advice.
          </p>
        </div>
        <SubmitActions onCancel={onClose} isPending={isSubmitting}>
          Prepare notice
        </SubmitActions>
      </Form>
    </Dialog>
  );
}

function Fields({ legend, hint, children }: { legend: string; hint: string; children: ReactNode }): ReactElement {
  return (
    <fieldset className="min-w-0">
      <legend className="font-display text-base font-semibold">{legend}</legend>
      <p className="mb-3 text-muted">{hint}</p>
      <div className="grid items-start gap-4 sm:grid-cols-2">{children}</div>
    </fieldset>
  );
}

interface FieldProps extends Pick<TextFieldProps, 'label' | 'description' | 'rows' | 'autoComplete'> {
  name: FieldPath<NewTakedown>;
  required?: string;
  max?: number;
}

function Field({ required, max = 200, ...field }: FieldProps): ReactElement {
  const { control } = useFormContext<NewTakedown>();
  return <FormTextField {...field} control={control} isOptional={!required} rules={textRules({ required, max })} />;
}
