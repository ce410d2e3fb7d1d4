import { clsx } from 'clsx';
import { Check, Minus } from 'lucide-react';
import type { ReactElement, ReactNode, Ref } from 'react';
import {
  CheckboxButton,
  CheckboxField,
  CheckboxGroup as AriaCheckboxGroup,
  type CheckboxFieldProps,
} from 'react-aria-components';
import { FieldHelp, FieldLabel, fieldClass, validity, type FieldProps } from './field';
import type { Option } from './option';

export interface CheckboxProps extends Omit<CheckboxFieldProps, 'className' | 'children'> {
  children: ReactNode;
  description?: ReactNode;
  error?: string | undefined;
}

export function Checkbox({ children, description, error, ...props }: CheckboxProps): ReactElement {
  return (
    <CheckboxField {...props} {...(error ? validity(error) : {})} className="relative">
      <CheckboxButton className="group flex w-fit cursor-pointer items-start gap-2.5 rounded-xs py-1 wrap-anywhere data-disabled:cursor-not-allowed data-disabled:text-muted">
        <span className="mt-px grid size-4.5 shrink-0 place-items-center rounded-sm border border-line-strong bg-surface text-on-accent transition-colors group-data-disabled:opacity-40 group-data-indeterminate:border-accent group-data-indeterminate:bg-accent group-data-selected:border-accent group-data-selected:bg-accent">
          {props.isIndeterminate ? (
            <Minus strokeWidth={3} className="size-3" />
          ) : (
            <Check strokeWidth={3} className="invisible size-3 group-data-selected:visible" />
          )}
        </span>
        {children}
      </CheckboxButton>
      {(description || error) && (
        <div className="flex flex-col gap-1 pl-7">
          <FieldHelp description={description} error={error} />
        </div>
      )}
    </CheckboxField>
  );
}

export interface CheckboxGroupProps<Value extends string = string> extends FieldProps {
  options: readonly Option<Value>[];
  value: readonly Value[];
  onChange: (value: Value[]) => void;
  /** Flows the options into as many columns as fit. */
  columns?: boolean;
  isDisabled?: boolean;
  inputRef?: Ref<HTMLInputElement>;
}

export function CheckboxGroup<Value extends string>({
  options,
  value,
  onChange,
  columns,
  isDisabled,
  inputRef,
  className,
  description,
  error,
  ...label
}: CheckboxGroupProps<Value>): ReactElement {
  return (
    <AriaCheckboxGroup
      {...validity(error)}
      value={[...value]}
      onChange={(keys) => onChange(options.map((option) => option.value).filter((key) => keys.includes(key)))}
      isDisabled={isDisabled}
      className={clsx(fieldClass, className)}
    >
      <FieldLabel {...label} />
      <div className={clsx('grid gap-x-4', columns && 'grid-cols-[repeat(auto-fill,minmax(8rem,1fr))] gap-y-1')}>
        {options.map((option, index) => (
          <Checkbox
            key={option.value}
            value={option.value}
            isDisabled={option.isDisabled}
            description={option.description}
            inputRef={index === 0 ? inputRef : undefined}
          >
            {option.label}
          </Checkbox>
        ))}
      </div>
      <FieldHelp description={description} error={error} />
    </AriaCheckboxGroup>
  );
}
