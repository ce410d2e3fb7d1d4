import type { ReactElement } from 'react';
import { useWatch, type UseFormReturn } from 'react-hook-form';
import { FormNumberField } from '../../ui/form-fields';
import { RadioGroup } from '../../ui/radio-group';
import type { AssetFormValues } from './form-values';

const presets = [15, 20, 25, 30, 35, 40].map((share) => ({ value: String(share), label: `${share}%` }));

export function ShareField({ form: { control, setValue } }: { form: UseFormReturn<AssetFormValues> }): ReactElement {
  const revenue = useWatch({ control, name: 'terms.revenue' });
  return (
    <div className="flex flex-wrap items-start gap-3">
      <FormNumberField
        control={control}
        name="terms.revenue"
        label="Revenue share"
        unit="%"
        formatOptions={{ maximumFractionDigits: 2 }}
        rules={{
          required: 'Enter a share',
          validate: (share) => (share >= 0 && share <= 100) || 'Must be from 0 to 100',
        }}
        className="w-32"
      />
      <RadioGroup
        label="Usual shares"
        hideLabel
        variant="segmented"
        options={presets}
        value={presets.find((preset) => Number(preset.value) === revenue)?.value ?? null}
        onChange={(share) => setValue('terms.revenue', Number(share), { shouldDirty: true, shouldValidate: true })}
        className="max-sm:[&_label]:px-2 sm:mt-[1.6875rem]"
      />
    </div>
  );
}
