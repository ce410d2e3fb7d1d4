import type { Asset } from '@licet/sdk';
import { useCreateOffer } from '@licet/sdk/react';
import { useState, type ReactElement } from 'react';
import { useForm, useWatch } from 'react-hook-form';
import { useNavigate } from 'react-router';
import { today } from '../../../lib/calendar';
import { formatCount } from '../../../lib/numbers';
import { textRules } from '../../../lib/text-rules';
import { Dialog, SubmitActions } from '../../../ui/dialog';
import { Form } from '../../../ui/form';
import { FormRadioGroup, FormSelect, FormSwitch, FormTextField } from '../../../ui/form-fields';
import { offerExpiry, offerLifetimes, OfferLinkDialog } from '../../../ui/offer';
import { toast } from '../../../ui/toast';
import { MAX_COMMENT_LENGTH } from '../comment-dialog';
import { RightsFields } from '../schedule-fields';
import { MoneyFields } from '../schedule-money';
import { TimeFields } from '../schedule-time';
import { changeOf, valuesOf } from '../schedule-values';
import { startingTerms } from './proposed-terms';

const roads = [
  { value: 'account', label: 'An account' },
  { value: 'link', label: 'A single-use link' },
];

export function OfferDialog({ assets, onClose }: { assets: readonly Asset[]; onClose: () => void }): ReactElement {
  const navigate = useNavigate();
  const create = useCreateOffer();
  const [base] = useState(() => valuesOf(startingTerms(assets), today()));
  const defaultValues = { ...base, road: 'account', recipient: '', message: '', days: '30', hasSchedule: false };
  const form = useForm({ defaultValues });
  const { control } = form;
  const { isSubmitting } = form.formState;
  const [road, hasSchedule] = useWatch({ control, name: ['road', 'hasSchedule'] });
  const [first, second] = assets;
  const what = first && !second ? `“${first.title}”` : formatCount(assets.length, 'asset');

  async function send(values: typeof defaultValues): Promise<void> {
    const { id, recipient } = await create.mutateAsync({
      data: {
        assetIds: assets.map((asset) => asset.id),
        recipient: values.road === 'account' ? values.recipient.trim() : undefined,
        message: values.message,
        expiresAt: offerExpiry(values.days),
        terms: values.hasSchedule ? changeOf(base, values).terms : undefined,
      },
    });
    if (!recipient) return;
    toast.success(`Offer sent to ${recipient.displayName}`, {
      action: { label: 'Open offer', onPress: () => void navigate(`/offers/${id}`) },
    });
    onClose();
  }

  if (create.data?.link) return <OfferLinkDialog offer={create.data} link={create.data.link} onClose={onClose} />;
  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!isSubmitting}
      size="lg"
      title="Make an offer"
      description={`One account can open and license ${what}, even while Private. You still review each phase.`}
    >
      <Form form={form} onSubmit={send}>
        <FormRadioGroup control={control} name="road" label="Send to" variant="segmented" options={roads} />
        <div className="grid items-start gap-x-3 gap-y-5 sm:grid-cols-[1fr_11rem]">
          {road === 'account' ? (
            <FormTextField
              control={control}
              name="recipient"
              label="Username"
              description="Of a person or an organization."
              autoComplete="off"
              rules={textRules({ required: 'Enter a username', max: 64 })}
            />
          ) : (
            <p className="self-end text-muted">The first account to claim the link gets the offer.</p>
          )}
          <FormSelect control={control} name="days" label="Expires" options={offerLifetimes} />
        </div>
        <FormTextField
          control={control}
          name="message"
          label="Message"
          isOptional
          rows={3}
          limit={MAX_COMMENT_LENGTH}
          rules={textRules({ max: MAX_COMMENT_LENGTH })}
        />
        <FormSwitch
          control={control}
          name="hasSchedule"
          description="What you change here is proposed. The rest follows each asset’s own terms."
        >
          Propose a schedule
        </FormSwitch>
        {hasSchedule && (
          <div className="flex flex-col gap-8">
            <MoneyFields />
            <RightsFields />
            <TimeFields termStartsAt={undefined} />
          </div>
        )}
        <SubmitActions onCancel={onClose} isPending={isSubmitting}>
          {road === 'account' ? 'Send offer' : 'Make the link'}
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
