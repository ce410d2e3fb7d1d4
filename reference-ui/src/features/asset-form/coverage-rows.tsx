import { Criteria } from '@licet/sdk';
import type { ReactElement } from 'react';
import { useWatch, type Control } from 'react-hook-form';
import { FormSelect, FormTextField } from '../../ui/form-fields';
import { optionsOf } from '../../ui/option';
import { takesValues, type AssetFormValues } from './form-values';

interface CoverageRowsProps {
  control: Control<AssetFormValues>;
  name: 'terms.platforms' | 'terms.territories';
  legend: string;
  /** Shown in an empty list of values. */
  placeholder: string;
}

export function CoverageRows({ control, name, legend, placeholder }: CoverageRowsProps): ReactElement {
  const rows = useWatch({ control, name });
  return (
    <fieldset className="min-w-0">
      <legend className="mb-2 font-medium">{legend}</legend>
      <div className="flex flex-col gap-2">
        {rows.map((row, index) => (
          <div key={index} className="grid grid-cols-2 items-start gap-2 sm:grid-cols-[8.5rem_8.5rem_1fr]">
            <span aria-hidden className="py-2.5 text-muted">
              {row.name}
            </span>
            <FormSelect
              control={control}
              name={`${name}.${index}.criteria`}
              label={row.name}
              hideLabel
              options={optionsOf(Object.values(Criteria))}
            />
            {takesValues(row) && (
              <FormTextField
                control={control}
                name={`${name}.${index}.values`}
                label={`${row.name}: ${row.criteria.toLowerCase()}`}
                hideLabel
                placeholder={placeholder}
                rules={{ validate: (text) => /[^\s,]/.test(text) || 'Name at least one' }}
                className="max-sm:col-span-2"
              />
            )}
          </div>
        ))}
      </div>
    </fieldset>
  );
}
