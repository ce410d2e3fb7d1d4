import type { NewProject } from '@licet/sdk';
import type { ReactElement } from 'react';
import type { Control } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { FormSelect, FormTextField } from '../../ui/form-fields';
import { optionsOf } from '../../ui/option';

interface ProjectFieldsProps {
  control: Control<NewProject>;
  useCases: readonly string[];
  useCaseHint: string;
  isUseCaseFixed?: boolean;
}

export function ProjectFields({ control, useCases, useCaseHint, isUseCaseFixed }: ProjectFieldsProps): ReactElement {
  return (
    <>
      <FormTextField
        control={control}
        name="name"
        label="Project name"
        limit={50}
        rules={textRules({ required: 'Enter a name', min: 3, max: 50 })}
      />
      <FormSelect
        control={control}
        name="useCase"
        label="Use case"
        description={useCaseHint}
        options={optionsOf(useCases)}
        isDisabled={isUseCaseFixed}
        rules={{ required: 'Choose a use case' }}
      />
      <FormTextField
        control={control}
        name="description"
        label="Description"
        description="The owners of the assets you license will read this."
        isOptional
        rows={3}
        limit={300}
        rules={textRules({ max: 300 })}
      />
    </>
  );
}

export function trimProject({ name, description = '', useCase }: NewProject): NewProject {
  return { name: name.trim(), description: description.trim(), useCase };
}
