import type { Exclusivity } from '@licet/sdk';
import type { ReactElement } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { Card } from '../../ui/card';
import { CoverageRows } from '../../ui/coverage-rows';
import { FormCheckboxGroup, FormRadioGroup, FormSwitch, FormTextField } from '../../ui/form-fields';
import { Notice } from '../../ui/notice';
import { optionsOf, type Option } from '../../ui/option';
import { suitsType, type AssetFormValues } from './form-values';
import { PresetActions } from './preset-actions';
import { ShareField } from './share-field';
import { TermsOfServiceField } from './terms-of-service-field';

const exclusivityOptions: Option<Exclusivity>[] = [
  { value: 'Non-exclusive', label: 'Non-Exclusive', description: 'Several projects can hold a license at once.' },
  { value: 'Exclusive', label: 'Exclusive', description: 'One licensee for each use case, platform and territory.' },
];

interface TermsSectionProps {
  form: UseFormReturn<AssetFormValues>;
  useCases: string[];
}

export function TermsSection({ form, useCases }: TermsSectionProps): ReactElement {
  const { control } = form;
  const type = useWatch({ control, name: 'type' });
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
        <ShareField form={form} />
        <FormRadioGroup control={control} name="terms.exclusivity" label="Exclusivity" options={exclusivityOptions} />
        <div>
          <CoverageRows name="terms.platforms" />
          <p className="mt-2 text-xs text-muted">With None in every row, a license covers every platform.</p>
        </div>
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
