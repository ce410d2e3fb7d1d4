import { Exclusivity, type Asset, type Hold } from '@licet/sdk';
import { useCreateHold, useUpdateHold } from '@licet/sdk/react';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { DATE_MASK, maskDate, readDate, today } from '../../../lib/calendar';
import { toCoverage, toRow, toTerritories, withUsualPlatforms } from '../../../lib/coverage';
import { textRules } from '../../../lib/text-rules';
import { CoverageRows } from '../../../ui/coverage-rows';
import { Dialog, SubmitActions } from '../../../ui/dialog';
import { Form } from '../../../ui/form';
import { FormCheckboxGroup, FormRadioGroup, FormTextField } from '../../../ui/form-fields';
import { optionsOf } from '../../../ui/option';
import { toast } from '../../../ui/toast';
import { optionalDateRules } from './period';

const MAX_NAME_LENGTH = 200;

interface HoldDialogProps {
  asset: Asset;
  /** Absent for a new one. */
  hold?: Hold;
  onClose: () => void;
}

export function HoldDialog({ asset, hold, onClose }: HoldDialogProps): ReactElement {
  const create = useCreateHold();
  const update = useUpdateHold();
  const ownPlatforms = asset.terms.platforms.map(({ name }) => toRow({ name, criteria: 'None' }));
  const defaultValues = {
    name: hold?.name ?? '',
    useCases: hold?.useCases ?? [],
    exclusivity: hold?.exclusivity ?? Exclusivity.Exclusive,
    terms: {
      platforms: withUsualPlatforms(hold?.platforms.map(toRow) ?? ownPlatforms),
      territories: hold?.territories.length
        ? hold.territories.map(toRow)
        : [toRow({ name: 'Worldwide', criteria: 'All' })],
    },
    startsOn: maskDate(hold?.startsOn ?? today()),
    endsOn: maskDate(hold?.endsOn ?? ''),
  };
  const form = useForm({ defaultValues });
  const { control } = form;
  const { isSubmitting } = form.formState;

  async function save({ terms, startsOn, endsOn, ...values }: typeof defaultValues): Promise<void> {
    const data = {
      ...values,
      platforms: terms.platforms.map(toCoverage),
      territories: terms.territories.map(toTerritories),
      startsOn: readDate(startsOn),
      endsOn: readDate(endsOn),
    };
    await (hold
      ? update.mutateAsync({ id: asset.id, holdId: hold.id, data })
      : create.mutateAsync({ id: asset.id, data }));
    toast.success('Hold saved');
    onClose();
  }

  return (
    <Dialog
      isOpen
      onOpenChange={onClose}
      isDismissable={!isSubmitting}
      size="lg"
      title={hold ? 'Edit the hold' : 'Record a hold'}
      description="Others see where and when the asset is taken, but not the name of the deal."
    >
      <Form form={form} onSubmit={save}>
        <FormTextField
          control={control}
          name="name"
          label="Name of the deal"
          limit={MAX_NAME_LENGTH}
          rules={textRules({ required: 'Enter a name', max: MAX_NAME_LENGTH })}
        />
        <FormCheckboxGroup
          control={control}
          name="useCases"
          label="Use cases"
          description="With none ticked, it holds every use."
          options={optionsOf([...new Set([...asset.terms.useCases, ...defaultValues.useCases])])}
        />
        <FormRadioGroup
          control={control}
          name="exclusivity"
          label="Exclusivity"
          variant="segmented"
          options={optionsOf(Object.values(Exclusivity))}
        />
        <div>
          <CoverageRows name="terms.platforms" />
          <p className="mt-1.5 text-xs text-muted">With every row at None, it holds every platform.</p>
        </div>
        <CoverageRows name="terms.territories" />
        <div className="grid grid-cols-2 items-start gap-3">
          <FormTextField
            control={control}
            name="startsOn"
            label="First day"
            placeholder={DATE_MASK}
            rules={optionalDateRules}
          />
          <FormTextField
            control={control}
            name="endsOn"
            label="Last day"
            isOptional
            placeholder={DATE_MASK}
            rules={optionalDateRules}
          />
        </div>
        <SubmitActions onCancel={onClose} isPending={isSubmitting}>
          Save hold
        </SubmitActions>
      </Form>
    </Dialog>
  );
}
