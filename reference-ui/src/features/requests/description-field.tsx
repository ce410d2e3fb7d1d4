import type { ReactElement } from 'react';
import type { Control } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { FormTextField } from '../../ui/form-fields';

const LIMIT = 300;
const TOO_SHORT = 'Please use minimum 3 characters';

export interface Purpose {
  useCase: string;
  description: string;
}

export function DescriptionField({ control }: { control: Control<Purpose> }): ReactElement {
  return (
    <FormTextField
      control={control}
      name="description"
      label="Description"
      description="What you are making, and the asset’s part in it. The owner reads this."
      rows={3}
      limit={LIMIT}
      rules={{
        validate: (text) => ([...text.trim()].length < 3 ? TOO_SHORT : textRules({ max: LIMIT }).validate(text)),
      }}
    />
  );
}
