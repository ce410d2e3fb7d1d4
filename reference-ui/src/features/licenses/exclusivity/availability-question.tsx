import type { ListAssetAvailabilityParams } from '@licet/sdk';
import type { ReactElement } from 'react';
import { useForm } from 'react-hook-form';
import { DATE_MASK, readDate } from '../../../lib/calendar';
import { Button } from '../../../ui/button';
import { Form } from '../../../ui/form';
import { FormSelect, FormTextField } from '../../../ui/form-fields';
import { optionsOf } from '../../../ui/option';
import { optionalDateRules } from './period';

const EVERY_PLATFORM = 'Any';

interface QuestionProps {
  platforms: string[];
  /** If it rejects, the server's reasons land on the fields. */
  onAsk: (question: ListAssetAvailabilityParams) => Promise<void>;
}

export function AvailabilityQuestion({ platforms, onAsk }: QuestionProps): ReactElement {
  const form = useForm({ defaultValues: { platform: EVERY_PLATFORM, territory: '', startsOn: '', endsOn: '' } });
  const { control } = form;

  return (
    <Form
      form={form}
      className="@container mb-4"
      onSubmit={({ platform, territory, startsOn, endsOn }) =>
        onAsk({
          platform: platform === EVERY_PLATFORM ? undefined : [platform],
          territory: territory.match(/[^\s,]+/g) ?? undefined,
          startsOn: readDate(startsOn),
          endsOn: readDate(endsOn),
        })
      }
    >
      <div className="grid grid-cols-2 items-start gap-3 @xl:grid-cols-4">
        <FormSelect
          control={control}
          name="platform"
          label="Platform"
          options={optionsOf([EVERY_PLATFORM, ...platforms])}
        />
        <FormTextField control={control} name="territory" label="Countries" placeholder="US, JP" />
        <FormTextField
          control={control}
          name="startsOn"
          label="From"
          placeholder={DATE_MASK}
          rules={optionalDateRules}
        />
        <FormTextField control={control} name="endsOn" label="To" placeholder={DATE_MASK} rules={optionalDateRules} />
        <Button
          type="submit"
          isPending={form.formState.isSubmitting}
          className="col-span-2 @xl:col-span-1 @xl:col-start-4"
        >
          Check
        </Button>
      </div>
    </Form>
  );
}
