import { CoverageCriteria } from '@licet/sdk';
import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { takesValues, type CoverageRow } from '../lib/coverage';
import { FormSelect, FormTextField } from './form-fields';
import { optionsOf } from './option';

const WORDS = {
  'terms.platforms': { legend: 'Platforms', placeholder: 'Names, with commas between' },
  'terms.territories': { legend: 'Territories', placeholder: 'Country codes, such as US, JP' },
};

/** Edits the platforms or territories of the `Form` around it. */
export function CoverageRows({ name }: { name: keyof typeof WORDS }): ReactElement {
  const { legend, placeholder } = WORDS[name];
  const { control } = useFormContext<{ terms: Record<'platforms' | 'territories', CoverageRow[]> }>();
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
              options={optionsOf(Object.values(CoverageCriteria))}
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
