import { useState, type ReactElement } from 'react';
import { useFormContext, useWatch } from 'react-hook-form';
import { today } from '../../lib/calendar';
import { formatDate } from '../../lib/dates';
import { formatCount } from '../../lib/numbers';
import { FormSelect } from '../../ui/form-fields';
import { Select } from '../../ui/select';
import { Slider } from '../../ui/slider';
import { renewalSentence } from './schedule-facts';
import type { ScheduleValues } from './schedule-values';

export const usualMonths = ['6', '12', '18', '24'];

const MAX_STEPS = 999;
const units = [
  { value: '1000', label: 'Thousand' },
  { value: '100000', label: 'Hundred Thousand' },
  { value: '1000000', label: 'Million' },
];

/** A threshold that was set through the API stays as it is, and stays on offer, even where it fits no usual choice. */
export function ThresholdFields(): ReactElement {
  const { control, setValue } = useFormContext<ScheduleValues>();
  const threshold = useWatch({ control, name: 'terms.revenueThresholds' });
  const { amount, targetDate, renewalPeriodInMonths } = threshold;
  const [opened] = useState({ targetDate, renewalPeriodInMonths });
  const [unit, setUnit] = useState(
    () => units.find(({ value }) => amount / Number(value) <= MAX_STEPS)?.value ?? '1000000',
  );
  const steps = Math.min(Math.max(Math.round(amount / Number(unit)), 1), MAX_STEPS);
  const thisYear = Number(today().slice(0, 4));
  const yearEnds = Array.from({ length: 5 }, (_, ahead) => `${thisYear + ahead}-12-31`);

  function setAmount(count: number, size: string): void {
    setUnit(size);
    setValue('terms.revenueThresholds.amount', count * Number(size));
  }

  return (
    <div className="grid w-full gap-x-6 gap-y-3 sm:grid-cols-2">
      <Slider
        label="Revenue in dollars"
        minValue={1}
        maxValue={MAX_STEPS}
        value={steps}
        onChange={(count) => setAmount(count, unit)}
      />
      <Select label="Unit" options={units} value={unit} onChange={(size) => setAmount(steps, size)} />
      <FormSelect
        control={control}
        name="terms.revenueThresholds.targetDate"
        label="Target end year"
        options={[...new Set([...yearEnds, opened.targetDate, targetDate])].sort().map((value) => ({
          value,
          label: value.endsWith('-12-31') ? value.slice(0, 4) : formatDate(value),
        }))}
      />
      <FormSelect
        control={control}
        name="terms.revenueThresholds.renewalPeriodInMonths"
        label="Renewal duration"
        options={[...new Set([...usualMonths, opened.renewalPeriodInMonths, renewalPeriodInMonths])].map((value) => ({
          value,
          label: formatCount(Number(value), 'month'),
        }))}
      />
      <p className="text-muted sm:col-span-2">
        {renewalSentence({ amount, targetDate, renewalPeriodInMonths: Number(renewalPeriodInMonths) })}
      </p>
    </div>
  );
}
