import { clsx } from 'clsx';
import type { ReactElement } from 'react';
import { RadioButton, RadioField, RadioGroup as AriaRadioGroup } from 'react-aria-components';
import { FieldHelp, FieldLabel, fieldClass, validity, type FieldProps } from './field';
import { reportChoice, type Option } from './option';

export interface RadioGroupProps<Value extends string = string> extends FieldProps {
  options: readonly Option<Value>[];
  value: Value | null;
  onChange: (value: Value) => void;
  /** "list" has room for descriptions; "segmented" is for a few short labels. */
  variant?: 'list' | 'segmented';
  isDisabled?: boolean;
}

export function RadioGroup<Value extends string>({
  options,
  value,
  onChange,
  variant = 'list',
  isDisabled,
  className,
  description,
  error,
  ...label
}: RadioGroupProps<Value>): ReactElement {
  const isSegmented = variant === 'segmented';
  return (
    <AriaRadioGroup
      {...validity(error)}
      value={value}
      onChange={reportChoice(options, onChange)}
      isDisabled={isDisabled}
      orientation={isSegmented ? 'horizontal' : 'vertical'}
      className={clsx(fieldClass, className)}
    >
      <FieldLabel {...label} />
      <div className={isSegmented ? 'flex w-fit flex-wrap rounded-[1.25rem] bg-sunken p-1' : 'grid gap-1'}>
        {options.map((option) => (
          <RadioField key={option.value} value={option.value} isDisabled={option.isDisabled} className="relative">
            {isSegmented ? <Segment option={option} /> : <Row option={option} />}
          </RadioField>
        ))}
      </div>
      <FieldHelp description={description} error={error} />
    </AriaRadioGroup>
  );
}

function Segment({ option }: { option: Option }): ReactElement {
  return (
    <RadioButton className="flex h-8 cursor-pointer items-center rounded-full px-3 font-medium text-muted hover:text-ink data-disabled:cursor-not-allowed data-disabled:opacity-55 data-selected:bg-ink data-selected:text-canvas">
      {option.label}
    </RadioButton>
  );
}

function Row({ option }: { option: Option }): ReactElement {
  return (
    <RadioButton className="group flex w-fit cursor-pointer items-start gap-2.5 rounded-xs py-1 wrap-anywhere data-disabled:cursor-not-allowed data-disabled:text-muted">
      <span className="mt-px size-4.5 shrink-0 rounded-full border border-line-strong bg-surface group-data-selected:border-5 group-data-selected:border-accent" />
      <span>
        {option.label}
        {option.description && <span className="block text-xs text-muted">{option.description}</span>}
      </span>
    </RadioButton>
  );
}
