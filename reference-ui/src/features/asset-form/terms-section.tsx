import type { Exclusivity } from '@licet/sdk';
import type { ReactElement } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { Card } from '../../ui/card';
import { CoverageRows } from '../../ui/coverage-rows';
import { FormCheckboxGroup, FormNumberField, FormRadioGroup, FormSwitch, FormTextField } from '../../ui/form-fields';
import { Notice } from '../../ui/notice';
import { optionsOf, type Option } from '../../ui/option';
import { RadioGroup } from '../../ui/radio-group';
import { suitsType, type AssetFormValues } from './form-values';
import { PresetActions } from './preset-actions';
import { TermsOfServiceField } from './terms-of-service-field';

const sharePresets = [15, 20, 25, 30, 35, 40].map((share) => ({ value: String(share), label: `${share}%` }));

const exclusivityOptions: Option<Exclusivity>[] = [
  { value: 'Non-exclusive', label: 'Non-Exclusive', description: 'Several projects can hold a license at once.' },
  { value: 'Exclusive', label: 'Exclusive', description: 'One licensee for each use case, platform and territory.' },
];

interface TermsSectionProps {
  form: UseFormReturn<AssetFormValues>;
  useCases: string[];
}

export function TermsSection({ form, useCases }: TermsSectionProps): ReactElement {
  const { control, setValue } = form;
  const [type, revenue] = useWatch({ control, name: ['type', 'terms.revenue'] });
  return (
    <Card
      title="Terms"
      description="A licensee accepts these as they stand. Later edits reach new requests only."
      actions={<PresetActions form={form} useCases={useCases} />}
    >
      <div className="flex flex-col gap-7">
        <FormCheckboxGroup
          control={control}
          name="terms.useCases"
          label="Use cases"
          columns
          options={optionsOf(useCases.filter((useCase) => suitsType(useCase, type)))}
        />
        <div className="flex flex-wrap items-start gap-3">
          <FormNumberField
            control={control}
            name="terms.revenue"
            label="Revenue share"
            unit="%"
            formatOptions={{ maximumFractionDigits: 2 }}
            rules={{
              required: 'Enter a share',
              min: { value: 0, message: 'Must be from 0 to 100' },
              max: { value: 100, message: 'Must be from 0 to 100' },
            }}
            className="w-32"
          />
          <RadioGroup
            label="Usual shares"
            hideLabel
            variant="segmented"
            options={sharePresets}
            value={sharePresets.find((preset) => Number(preset.value) === revenue)?.value ?? null}
            onChange={(share) => setValue('terms.revenue', Number(share), { shouldDirty: true, shouldValidate: true })}
            className="sm:mt-[1.6875rem]"
          />
        </div>
        <FormRadioGroup control={control} name="terms.exclusivity" label="Exclusivity" options={exclusivityOptions} />
        <CoverageRows name="terms.platforms" />
        <CoverageRows name="terms.territories" />
        <FormTextField
          control={control}
          name="terms.credit"
          label="Credit"
          isOptional
          description="The line that a licensee must show with the work."
          rules={textRules({ max: 300 })}
        />
        <TermsOfServiceField control={control} />
        <div className="flex flex-col gap-3">
          <Notice title="An evaluation copy is the original file">
            Once this asset is Public, anyone who accepts the evaluation terms can download it, unless you approve each
            request first.
          </Notice>
          <FormSwitch control={control} name="terms.evaluationNeedsApproval">
            Evaluation needs my approval
          </FormSwitch>
        </div>
      </div>
    </Card>
  );
}
