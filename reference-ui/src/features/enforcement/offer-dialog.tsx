import type { Finding } from '@licet/sdk';
import { useOfferFindingLicense } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { Dialog, SubmitActions } from '../../ui/dialog';
import { Form } from '../../ui/form';
import { FormCheckboxGroup, FormSelect, FormTextField } from '../../ui/form-fields';
import { Notice } from '../../ui/notice';
import { offerExpiry, offerLifetimes, OfferLinkDialog } from '../../ui/offer';

export function OfferDialog({ finding, onClose }: { finding: Finding; onClose: () => void }): ReactElement {
  const offer = useOfferFindingLicense();
  const assets = finding.assets.filter(({ isAuthorized }) => !isAuthorized);
  const defaultValues = { assetIds: assets.map(({ id }) => id), message: '', days: '30' };
  const form = useForm({ defaultValues });
  const { control } = form;
  const { isSubmitting } = form.formState;

  const submit = ({ days, ...data }: typeof defaultValues): Promise<unknown> =>
    offer.mutateAsync({ id: finding.id, data: { ...data, expiresAt: offerExpiry(days) } });

  if (offer.data?.link) return <OfferLinkDialog offer={offer.data} link={offer.data.link} onClose={onClose} />;
  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!isSubmitting}
      title="Offer a license"
      description="You get a single-use link to send to whoever published this copy. With it they request a license, and you review each phase as usual."
    >
      <Form form={form} onSubmit={submit}>
        {assets.length > 1 && (
          <FormCheckboxGroup
            control={control}
            name="assetIds"
            label="Assets"
            options={assets.map(({ id, title }) => ({ value: id, label: title }))}
            rules={{ required: 'Choose an asset' }}
          />
        )}
        <FormTextField
          control={control}
          name="message"
          label="Message"
          isOptional
          rows={3}
          limit={2000}
          rules={textRules({ max: 2000 })}
        />
        <FormSelect control={control} name="days" label="Expires" options={offerLifetimes} />
        <Notice tone="neutral">
          The link shows your name, this message{finding.url && ' and the copy’s address'}, and nothing else of the
          finding. The account that claims it can open the assets, even while they are Private. Its request gets
          evaluation copies, unless an asset’s terms need your approval for that.
        </Notice>
        <SubmitActions onCancel={onClose} isPending={isSubmitting}>
          Make the link
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
