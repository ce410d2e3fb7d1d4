import type { ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { addMonths, DATE_MASK, readDate, today } from '../../lib/calendar';
import { formatDate } from '../../lib/dates';
import { formatCount } from '../../lib/numbers';
import { FormNumberField, FormTextField } from '../../ui/form-fields';
import { RadioGroup } from '../../ui/radio-group';
import { scheduleLabels } from './schedule-facts';
import { FieldGroup, OptionalPart } from './schedule-parts';
import { ThresholdFields, usualMonths } from './schedule-threshold';
import type { ScheduleValues } from './schedule-values';

const MAX_MONTHS = 600;

/** `termStartsAt` is absent while the term has yet to start. */
export function TimeFields({ termStartsAt }: { termStartsAt: string | undefined }): ReactElement {
  const { control, setValue } = useFormContext<ScheduleValues>();
  const months = useWatch({ control, name: 'terms.termOfContractInMonths' });
  const isTerm = (value: number): boolean => value >= 1 && value <= MAX_MONTHS;

  return (
    <FieldGroup legend="Time">
      <div className="flex flex-wrap items-start gap-x-3 gap-y-1.5">
        <FormNumberField
          control={control}
          name="terms.termOfContractInMonths"
          label={scheduleLabels.termOfContractInMonths}
          unit="months"
          formatOptions={{ maximumFractionDigits: 0 }}
          rules={{ validate: (value) => isTerm(value) || `Must be from 1 to ${MAX_MONTHS}` }}
          className="w-32"
        />
        <RadioGroup
          label="Usual terms, in months"
          hideLabel
          variant="segmented"
          options={usualMonths.map((value) => ({ value, label: value }))}
          value={usualMonths.find((usual) => Number(usual) === months) ?? null}
          onChange={(usual) => setValue('terms.termOfContractInMonths', Number(usual), { shouldValidate: true })}
          className="mt-[1.6875rem]"
        />
        {isTerm(months) && <p className="w-full text-muted">{termSentence(months, termStartsAt)}</p>}
      </div>
      <OptionalPart field="revenueThresholds" description="Renews the agreement when the project earns enough.">
        <ThresholdFields />
      </OptionalPart>
      <DateFields field="marketingDates" />
      <DateFields field="launchDates" />
    </FieldGroup>
  );
}

export function termSentence(months: number, termStartsAt: string | undefined): string {
  const end = formatDate(addMonths(termStartsAt ? today(new Date(termStartsAt)) : today(), months));
  return termStartsAt
    ? `Counted from ${formatDate(termStartsAt)}, the contract and its rights end on ${end}.`
    : `The contract and its rights end ${formatCount(months, 'month')} after approval: on ${end}, if approved today.`;
}

function DateFields({ field }: { field: 'marketingDates' | 'launchDates' }): ReactElement {
  const { control } = useFormContext<ScheduleValues>();
  const name = field === 'launchDates' ? 'Launch' : 'Marketing';
  const unreadable = `Enter a date as ${DATE_MASK}`;

  function checkEnd(typed: string, { terms }: ScheduleValues): string | true {
    const [from = '', to] = [readDate(terms[field].from), readDate(typed)];
    return to === undefined ? unreadable : to >= from || 'Must not be before the start';
  }

  return (
    <OptionalPart field={field}>
      <FormTextField
        control={control}
        name={`terms.${field}.from`}
        label={`${name} from`}
        placeholder={DATE_MASK}
        rules={{ validate: (typed) => readDate(typed) !== undefined || unreadable }}
        className="w-32"
      />
      <FormTextField
        control={control}
        name={`terms.${field}.to`}
        label={`${name} to`}
        placeholder={DATE_MASK}
        rules={{ validate: checkEnd }}
        className="w-32"
      />
    </OptionalPart>
  );
}
