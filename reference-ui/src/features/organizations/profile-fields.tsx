import type { ReactElement } from 'react';
import type { Control } from 'react-hook-form';
import { textRules } from '../../lib/text-rules';
import { FormTextField } from '../../ui/form-fields';

export interface ProfileValues {
  displayName: string;
  username: string;
}

export function ProfileFields({ control }: { control: Control<ProfileValues> }): ReactElement {
  return (
    <>
      <FormTextField
        control={control}
        name="displayName"
        label="Name"
        autoComplete="organization"
        description="Shown on its assets, projects and licenses."
        rules={textRules({ required: 'Enter a name', max: 80 })}
      />
      <FormTextField
        control={control}
        name="username"
        label="Username"
        autoComplete="off"
        description="Letters, digits, dots, dashes and underscores."
        rules={textRules({ required: 'Enter a username', min: 3, max: 30 })}
      />
    </>
  );
}
