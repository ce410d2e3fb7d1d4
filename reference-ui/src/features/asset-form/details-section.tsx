import type { ReactElement } from 'react';
import type { Control } from 'react-hook-form';
import { useFlags, usesProperties } from '../../lib/flags';
import { textRules } from '../../lib/text-rules';
import { Card } from '../../ui/card';
import { FormTagInput, FormTextField } from '../../ui/form-fields';
import { toast } from '../../ui/toast';
import type { AssetFormValues } from './form-values';
import { PropertyField } from './property-field';

export const titleRules = textRules({ required: 'Enter a title', min: 3, max: 200 });

function reportDuplicate(tag: string): void {
  toast.error('Duplicate asset tag', { message: `The '${tag}' tag already exists on this asset`, duration: 2000 });
}

export function DetailsSection({ control }: { control: Control<AssetFormValues> }): ReactElement {
  const flags = useFlags();
  return (
    <Card title="Details">
      <div className="flex flex-col gap-5">
        <FormTextField control={control} name="title" label="Title" rules={titleRules} />
        <FormTextField
          control={control}
          name="description"
          label="Description"
          isOptional
          rows={3}
          limit={300}
          rules={textRules({ max: 300 })}
        />
        <FormTagInput
          control={control}
          name="labels"
          label="Tags"
          isOptional
          description="Press Enter or type a comma after each."
          maxTagLength={20}
          onDuplicate={reportDuplicate}
        />
        {usesProperties(flags) && <PropertyField control={control} />}
        <FormTextField
          control={control}
          name="externalId"
          label="External ID"
          isOptional
          description="Your own catalogue number. Bulk uploads find the asset by it, and others never see it."
          rules={textRules({ max: 200 })}
        />
      </div>
    </Card>
  );
}
