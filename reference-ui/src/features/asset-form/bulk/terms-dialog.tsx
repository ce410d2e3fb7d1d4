import { Exclusivity, type BulkEdit } from '@licet/sdk';
import { useGetConfiguration } from '@licet/sdk/react';
import { useState, type ReactElement, type ReactNode } from 'react';
import { useForm } from 'react-hook-form';
import { textRules } from '../../../lib/text-rules';
import { Checkbox } from '../../../ui/checkbox';
import { CoverageRows } from '../../../ui/coverage-rows';
import { FormCheckboxGroup, FormRadioGroup, FormSwitch, FormTextField } from '../../../ui/form-fields';
import { optionsOf } from '../../../ui/option';
import { newAssetValues, toTermsInput, valuesOf, type AssetFormValues } from '../form-values';
import { ShareField } from '../share-field';
import { TermsOfServiceField } from '../terms-of-service-field';
import { BulkDialog, type BulkProps } from './bulk-dialog';

export function TermsDialog(props: BulkProps): ReactElement {
  const [first] = props.assets;
  // An image takes every use case. The server leaves out those that do not suit an asset.
  const form = useForm<AssetFormValues>({
    defaultValues: first ? { ...valuesOf(first), type: 'Image' } : newAssetValues('Image'),
  });
  const { control } = form;
  const useCases = [...new Set([...(useGetConfiguration().data?.useCases ?? []), ...(first?.terms.useCases ?? [])])];
  const [ticked, setTicked] = useState<string[]>([]);

  function toEdit(values: AssetFormValues): Pick<BulkEdit, 'terms'> {
    if (ticked.length === 0) throw new Error('Tick at least one term to change.');
    const terms = Object.entries(toTermsInput(values));
    return { terms: Object.fromEntries(terms.filter(([name]) => ticked.includes(name))) };
  }

  const term = (name: keyof NonNullable<BulkEdit['terms']>, label: string, field: ReactNode): ReactElement => (
    <div className="py-2">
      <Checkbox
        isSelected={ticked.includes(name)}
        onChange={(isTicked) => setTicked(isTicked ? [...ticked, name] : ticked.filter((other) => other !== name))}
      >
        Change {label}
      </Checkbox>
      {ticked.includes(name) && <div className="mt-2 mb-2 sm:pl-7">{field}</div>}
    </div>
  );

  return (
    <BulkDialog
      {...props}
      size="lg"
      action="Change the terms of"
      description="Only the terms that you tick change, and only for new requests. Each starts from the first asset that you selected."
      form={form}
      toEdit={toEdit}
    >
      <div className="divide-y">
        {term(
          'useCases',
          'the use cases',
          <FormCheckboxGroup
            control={control}
            name="terms.useCases"
            label="Use cases"
            hideLabel
            columns
            options={optionsOf(useCases)}
            rules={{ required: 'Choose at least one use case' }}
          />,
        )}
        {term('revenue', 'the revenue share', <ShareField form={form} />)}
        {term(
          'exclusivity',
          'the exclusivity',
          <FormRadioGroup
            control={control}
            name="terms.exclusivity"
            label="Exclusivity"
            hideLabel
            variant="segmented"
            options={optionsOf(Object.values(Exclusivity))}
          />,
        )}
        {term('platforms', 'the platforms', <CoverageRows name="terms.platforms" />)}
        {term('territories', 'the territories', <CoverageRows name="terms.territories" />)}
        {term(
          'credit',
          'the credit',
          <FormTextField
            control={control}
            name="terms.credit"
            label="Credit"
            hideLabel
            description="Leave it empty to ask for none."
            rules={textRules({ max: 300 })}
          />,
        )}
        {term('tosId', 'the terms of service', <TermsOfServiceField control={control} />)}
        {term(
          'evaluationNeedsApproval',
          'who may evaluate',
          <FormSwitch control={control} name="terms.evaluationNeedsApproval">
            Evaluation needs my approval
          </FormSwitch>,
        )}
      </div>
    </BulkDialog>
  );
}
